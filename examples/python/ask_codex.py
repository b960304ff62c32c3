"""A small bridge: reads a prompt on stdin, asks codex, and prints one JSON object."""

import argparse
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass


class Failure(Exception):
    """codex gave no answer."""


@dataclass
class Reply:
    answer: str
    session: str


def ask(prompt, *, model=None, sandbox="read-only", session=None, timeout=600):
    argv = ["codex", "exec", "--json", "--sandbox", sandbox]
    if model:
        argv += ["--model", model]
    argv += ["resume", "--", session, "-"] if session else ["-"]
    status, stdout, stderr = _run(argv, prompt, timeout)

    events = list(_events(stdout))
    by_type = {event.get("type"): event for event in events}
    if "turn.failed" in by_type:
        raise Failure(by_type["turn.failed"]["error"]["message"])
    if status != 0 or "turn.completed" not in by_type:
        raise Failure(f"codex ended early, with status {status}: {stderr.strip()[-500:]}")
    items = [event["item"] for event in events if event.get("type") == "item.completed"]
    messages = [item["text"] for item in items if item["type"] == "agent_message"]
    if not messages or not messages[-1].strip():
        raise Failure("codex gave an empty answer")
    return Reply(messages[-1], by_type["thread.started"]["thread_id"])


def _run(argv, prompt, timeout):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    try:
        # In a group of its own, because codex is a launcher and a worker.
        codex = subprocess.Popen(argv, encoding="utf-8", errors="replace", start_new_session=True, **pipes)
    except FileNotFoundError:
        raise Failure("codex is not installed, or not on PATH") from None
    try:
        stdout, stderr = codex.communicate(prompt, timeout)
    except subprocess.TimeoutExpired:
        raise Failure(f"codex timed out after {timeout:g} s") from None
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(codex.pid, signal.SIGKILL)
    return codex.returncode, stdout, stderr


def _events(stdout):
    for line in stdout.split("\n"):
        if line.startswith("{"):
            with suppress(ValueError):
                yield json.loads(line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--sandbox", choices=["read-only", "workspace-write"], default="read-only")
    parser.add_argument("--session", help="continue this thread")
    parser.add_argument("--timeout", type=float, default=600, help="in seconds")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        print(json.dumps(asdict(ask(sys.stdin.buffer.read().decode(), **vars(options)))))
    except Failure as failure:
        sys.exit(f"error: {failure}")


if __name__ == "__main__":
    main()
