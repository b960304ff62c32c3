"""A bridge on claude's `json`. It asks in JSON, has a second turn check the answer, and resumes a fork."""

import json
import subprocess
import sys


def turn(question, *options):
    prompt = json.dumps({"question": question, "format": {"answer": "text"}})
    command = ["claude", "-p", "--output-format=json", "--permission-mode=plan", "--max-turns=1", *options]
    try:
        done = subprocess.run(command, input=prompt.encode(), capture_output=True)
        result = json.loads(done.stdout)
        result = result[-1] if isinstance(result, list) else result
        if done.returncode or result["is_error"]:
            raise ValueError(result.get("result"))
        return {"answer": json.loads(result["result"])["answer"], "session": result["session_id"]}
    except (OSError, ValueError) as error:
        print(json.dumps({"error": f"claude failed: {error}"}))
        sys.exit(0)


model, *session = sys.argv[1:]
if session:
    draft = turn(sys.stdin.read(), f"--resume={session[0]}", "--fork-session")
else:
    draft = turn(sys.stdin.read(), f"--model={model}")
print(json.dumps(turn("Check your answer, and give it again.", f"--resume={draft['session']}")))
