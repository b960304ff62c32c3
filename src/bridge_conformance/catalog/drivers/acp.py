"""Makes one prompt to any Agent Client Protocol agent behave as a command.

    python acp.py [--model M] [--mode M] [--session ID] -- AGENT... <prompt

It prints {stop_reason, answer, session} as JSON, or exits 1 on a JSON-RPC error. It grants no permission.
"""

import argparse
import json
import signal
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("--cwd", default=str(Path.cwd()))
for option in ("--model", "--mode", "--session"):
    parser.add_argument(option)
parser.add_argument("agent", nargs="+")
options = parser.parse_args()

prompt = sys.stdin.buffer.read().decode()
log = tempfile.TemporaryFile()  # noqa: SIM115  (no part of a reply, so it is shown only if none comes)
agent = subprocess.Popen(options.agent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
ids, chunks = count(1), []


def send(**message):
    agent.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    agent.stdin.flush()


def request(method, **params):
    send(id=next(ids), method=method, params=params)
    for message in map(json.loads, agent.stdout):
        if "method" in message:
            receive(message)
        elif "error" in message:
            sys.exit(json.dumps(message["error"], ensure_ascii=False))
        else:
            return message["result"]
    log.seek(0)
    sys.exit(f"{log.read().decode(errors='replace')}the agent went away during {method}")


def receive(message):
    if message["method"] == "session/update":
        update = message["params"]["update"]
        if update["sessionUpdate"] == "agent_message_chunk":
            chunks.append(update["content"].get("text", ""))
        elif update["sessionUpdate"] == "tool_call":
            chunks.clear()  # what came before it was narration
    elif message["method"] == "session/request_permission":
        choices = (choice for choice in message["params"]["options"] if choice["kind"].startswith("reject"))
        refusals = ({"outcome": "selected", "optionId": choice["optionId"]} for choice in choices)
        send(id=message["id"], result={"outcome": next(refusals, {"outcome": "cancelled"})})
    elif "id" in message:
        send(id=message["id"], error={"code": -32601, "message": "Method not found"})


request("initialize", protocolVersion=1, clientCapabilities={})
if session := options.session:
    request("session/load", sessionId=session, cwd=options.cwd, mcpServers=[])
else:
    session = request("session/new", cwd=options.cwd, mcpServers=[])["sessionId"]
if options.model:
    request("session/set_model", sessionId=session, modelId=options.model)
if options.mode:
    request("session/set_mode", sessionId=session, modeId=options.mode)
chunks.clear()  # loading a session replays it
signal.signal(signal.SIGTERM, lambda *_: send(method="session/cancel", params={"sessionId": session}))
result = request("session/prompt", sessionId=session, prompt=[{"type": "text", "text": prompt}])
print(json.dumps({"stop_reason": result["stopReason"], "answer": "".join(chunks), "session": session}))
agent.terminate()
