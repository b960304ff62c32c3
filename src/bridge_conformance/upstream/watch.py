"""One running process of a released CLI, and what its streams tell about it."""

import asyncio
import json
import signal
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import psutil

from bridge_conformance.fakes.process import STDOUT, Process
from bridge_conformance.fakes.records import Question, Turn
from bridge_conformance.upstream.tapped import STDIN, Tapped

_QUIET_SECONDS = 0.25
_SERVERS = ("app-server", "mcp-server")
_APPROVALS = ("accept", "acceptForSession", "approved", "approved_for_session", "allow")


class Watch:
    def __init__(self, process: Process) -> None:
        self.call = process.call
        self.tapped = Tapped(process, self._hear)
        self.surface, self.duplex, self.structured = _surface(self.call.cli, self.call.argv)
        self.turns: list[Turn] = []
        self.permission_mode: str | None = None  # as claude last announced it
        self.results = 0  # how many claude has printed
        self._unfinished = {STDIN: bytearray(), STDOUT: bytearray()}
        self._questions: dict[str, Question] = {}
        self.call.awaits_stdin = process.stdin_is_stream and not self.duplex

    def owns_port(self, port: int) -> bool:
        for process in self.tapped.processes():
            with suppress(psutil.Error):
                if any(socket.laddr.port == port for socket in process.net_connections("tcp")):
                    return True
        return False

    async def settled(self) -> None:
        """Wait until the CLI has dealt with all that it was sent."""
        before = None
        while (now := self._activity()) != before or psutil.STATUS_RUNNING in now:
            before = now
            await asyncio.sleep(_QUIET_SECONDS)

    def _activity(self) -> list[object]:
        signs: list[object] = [self.call.stdout, self.call.stderr]
        for process in self.tapped.processes():
            with suppress(psutil.Error):
                signs += [psutil.Process(thread.id).status() for thread in process.threads()]
        return signs

    def send_signal(self, number: signal.Signals) -> None:
        """A request to stop goes to the process that the caller knows; a fatal signal hits the worker."""
        processes = self.tapped.processes()
        with suppress(psutil.Error, IndexError):
            workers = [process for process in processes if process.name().startswith(self.call.cli)]
            asks = number in (signal.SIGINT, signal.SIGTERM)
            (processes if asks or not workers else workers)[0].send_signal(number)

    def _hear(self, descriptor: int, data: bytes) -> None:
        if descriptor == (STDOUT if data else STDIN):  # the CLI has got going, or stdin has ended
            self.call.awaits_stdin = False
        if descriptor in self._unfinished and self.structured:
            for record in self._records(descriptor, data):
                (self._cli_said if descriptor == STDOUT else self._caller_said)(record)

    def _records(self, descriptor: int, data: bytes) -> Iterator[dict[str, Any]]:
        unfinished = self._unfinished[descriptor]
        unfinished += data
        if b"\n" in data:
            *lines, self._unfinished[descriptor] = unfinished.split(b"\n")
            for line in lines:
                with suppress(ValueError, RecursionError):
                    if isinstance(record := json.loads(line), dict):
                        yield record

    def _cli_said(self, record: dict[str, Any]) -> None:
        if record.get("type") == "system":
            self.permission_mode = record.get("permissionMode", self.permission_mode)
        self.results += record.get("type") == "result"
        if record.get("type") == "control_request":
            self._ask(record["request_id"], record["request"]["subtype"])
        elif "method" in record and "id" in record:
            self._ask(record["id"], record["method"])
        elif record.get("error", {}) and self.duplex and not self.turns and "id" in record:
            self.call.rejected = self.call.rejected or str(record["error"].get("message"))

    def _ask(self, key: object, method: str) -> None:
        if self.turns:
            self._questions[str(key)] = Question(method=method)
            self.turns[-1].questions.append(self._questions[str(key)])

    def _caller_said(self, record: dict[str, Any]) -> None:
        control = _mapping(record.get("response"))
        key = control.get("request_id", record.get("id"))
        if "method" not in record and (question := self._questions.pop(str(key), None)):
            reply = _mapping(control.get("response", record.get("result")))
            question.answered = True
            question.approved = reply.get("decision", reply.get("behavior")) in _APPROVALS


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _surface(cli: str, argv: list[str]) -> tuple[str, bool, bool]:
    """The surface's name, whether it is duplex, and whether it is structured."""
    words = argv[: argv.index("--")] if "--" in argv else argv
    if cli == "claude":
        output, duplex = _option(words, "--output-format") or "text", _option(words, "--input-format")
        return f"-p {output}", duplex == "stream-json", output != "text"
    command = next((word for word in words if word in (*_SERVERS, "exec", "e", "review")), "exec")
    if command in _SERVERS:
        return command, True, True
    as_json = "--json" in words or "--experimental-json" in words
    return ("review" if command == "review" else "exec") + " --json" * as_json, False, as_json


def _option(words: list[str], name: str) -> str | None:
    parts = [
        part for word in words for part in (word.split("=", 1) if word.startswith(f"{name}=") else [word])
    ]
    return next((parts[n + 1] for n in reversed(range(len(parts) - 1)) if parts[n] == name), None)
