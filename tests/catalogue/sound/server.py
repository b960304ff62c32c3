"""An MCP server on `codex exec --json`. Callers name their own sessions, and it keeps the history itself."""

import json
import os
import subprocess
import sys
import threading

TOOL = {"name": "ask", "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": True}}
histories = {}
one_at_a_time = threading.Lock()


def ask(prompt, session):
    history = [*histories.get(session, []), prompt]
    command = ["codex", "exec", "--json", "--sandbox=read-only", "-"]
    done = subprocess.run(command, input="\n\n".join(history).encode(), capture_output=True)
    events = [json.loads(line) for line in done.stdout.split(b"\n") if line.startswith(b"{")]
    items = [event["item"] for event in events if event["type"] == "item.completed"]
    messages = [item["text"] for item in items if item["type"] == "agent_message"]
    finished = any(event["type"] == "turn.completed" for event in events)
    if done.returncode or not (finished and messages and messages[-1].strip()):
        raise RuntimeError(f"{events[-1:]} {done.stderr[-300:]}")
    histories[session] = [*history, messages[-1]]
    return messages[-1]


def call(request):
    try:
        with one_at_a_time:
            text, failed = ask(**request["params"]["arguments"]), False
    except (OSError, RuntimeError) as error:
        text, failed = f"codex failed: {error}", True
    reply(request, {"content": [{"type": "text", "text": text}], "isError": failed})


def reply(request, result):
    os.write(1, json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}).encode() + b"\n")


for request in map(json.loads, sys.stdin):
    if request["method"] == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "server", "version": "1"}}
        reply(request, {"protocolVersion": request["params"]["protocolVersion"], **about})
    elif request["method"] == "tools/list":
        reply(request, {"tools": [TOOL]})
    elif request["method"] == "tools/call":
        threading.Thread(target=call, args=[request]).start()
