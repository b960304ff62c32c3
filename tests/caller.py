"""A caller for each surface of the CLIs: `caller.py SURFACE`. It prints all that the CLI prints.

With $STOP_AT it interrupts the turn once the CLI has printed that text.
"""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

PROMPT = os.environ.get("PROMPT", 'Say what "calc.py" does.\nBe brief.')
STOP_AT = os.environ.get("STOP_AT")
STREAM = ["--output-format", "stream-json", "--verbose"]


class Cli:
    def __init__(self, *argv, stdin=None):
        self.process = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.stop = lambda: self.process.send_signal(signal.SIGTERM)
        self.answer = lambda record: None
        self.heard = []
        if stdin is not None:
            self.process.stdin.write(stdin.encode())
            self.process.stdin.close()

    def send(self, **record):
        self.process.stdin.write(f"{json.dumps(record)}\n".encode())
        self.process.stdin.flush()

    def until(self, wanted):
        for line in self.process.stdout:
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
            if STOP_AT and STOP_AT.encode() in line and self.stop:
                self.stop, _ = None, self.stop()
            if line.startswith(b'{"'):
                self.heard.append(record := json.loads(line))
                self.answer(record)
                if wanted(record):
                    return record
        return {}

    def request(self, method, **params):
        key = f"{method}-{os.getpid()}"  # another in each run
        self.send(jsonrpc="2.0", id=key, method=method, params=params)
        return self.until(lambda record: record.get("id") == key).get("result", {})

    def approve(self, decision):
        def answer(record):
            if "method" in record and "id" in record:
                self.send(jsonrpc="2.0", id=record["id"], result={"decision": decision})

        self.answer = answer

    def finish(self):
        self.process.stdin.close()
        self.until(lambda record: False)
        return self.process.wait()


def once(*argv, stdin=""):
    return lambda: Cli(*argv, stdin=stdin).finish()


def output_file():
    status = once("codex", "exec", "-o", "last.txt", PROMPT)()
    print(Path("last.txt").read_text())
    Path("last.txt").unlink()
    return status


def exec_resume():
    first = Cli("codex", "exec", "--json", PROMPT, stdin="")
    first.finish()
    return once("codex", "exec", "resume", "--json", first.heard[0]["thread_id"], "And what else?")()


def app_server(method, **params):
    def interrupt():
        turn = [r["params"]["turn"]["id"] for r in codex.heard if r.get("method") == "turn/started"][-1]
        codex.send(id="stop", method="turn/interrupt", params={"threadId": thread, "turnId": turn})

    codex = Cli("codex", "app-server")
    codex.approve(os.environ.get("DECISION", "accept"))
    codex.stop = interrupt
    codex.request("initialize", clientInfo={"name": "caller", "version": "1"})
    codex.send(method="initialized")
    thread = codex.request("thread/start", cwd=str(Path.cwd()), approvalPolicy="on-request")["thread"]["id"]
    codex.request(method, threadId=thread, **params)
    codex.until(lambda record: record.get("method") == "turn/completed")
    return codex.finish()


def mcp_server():
    codex = Cli("codex", "mcp-server")
    codex.approve("approved")
    client = {"name": "caller", "version": "1"}
    codex.request(
        "initialize", protocolVersion="2025-06-18", capabilities={"elicitation": {}}, clientInfo=client
    )
    codex.send(jsonrpc="2.0", method="notifications/initialized")
    codex.request("tools/call", name="codex", arguments={"prompt": PROMPT, "approval-policy": "on-request"})
    return codex.finish()


def claude_resume():
    first = Cli("claude", "-p", PROMPT, "--output-format", "json", stdin="")
    first.finish()
    return once("claude", "-p", "And what else?", "--resume", first.heard[0]["session_id"], *STREAM)()


def control():
    def ask(subtype):
        claude.send(
            type="control_request", request_id=f"{subtype}-{os.getpid()}", request={"subtype": subtype}
        )

    def allow(record):
        if record.get("type") == "control_request":
            verdict = {"behavior": "allow", "updatedInput": record["request"]["input"]}
            response = {"subtype": "success", "request_id": record["request_id"], "response": verdict}
            claude.send(type="control_response", response=response)

    claude = Cli("claude", *STREAM, "--permission-prompt-tool=stdio", "--input-format", "stream-json")
    claude.answer, claude.stop = allow, lambda: ask("interrupt")
    ask("initialize")
    claude.until(lambda record: record.get("type") == "control_response")
    for prompt in (PROMPT, "And what else?")[: 1 if STOP_AT else 2]:
        claude.send(type="user", message={"role": "user", "content": prompt})
        claude.until(lambda record: record.get("type") == "result")
    return claude.finish()


SURFACES = {
    "codex": {
        "exec": once("codex", "exec", PROMPT, stdin="Some more words.\n"),
        "exec-json": once("codex", "exec", "--json", "-s", "workspace-write", "-", stdin=PROMPT),
        "exec-output-file": output_file,
        "exec-resume": exec_resume,
        "exec-review": once("codex", "exec", "review", "--json", "--uncommitted"),
        "review": once("codex", "review", "--uncommitted"),
        "app-server": lambda: app_server("turn/start", input=[{"type": "text", "text": PROMPT}]),
        "app-server-review": lambda: app_server("review/start", target={"type": "uncommittedChanges"}),
        "mcp-server": mcp_server,
        "login-status": once("codex", "login", "status"),
    },
    "claude": {
        "text": once("claude", "-p", PROMPT),
        "json": once("claude", "-p", "--output-format=json", stdin=PROMPT),
        "stream-json": once("claude", "-p", PROMPT, *STREAM),
        "partial-messages": once("claude", "-p", PROMPT, *STREAM, "--include-partial-messages"),
        "resume": claude_resume,
        "control": control,
        "auth-status": once("claude", "auth", "status"),
    },
}

if __name__ == "__main__":
    status = (SURFACES["codex"] | SURFACES["claude"])[sys.argv[1]]()
    sys.exit(status if status >= 0 else 128 - status)
