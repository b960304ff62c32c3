"""One running process of a released CLI, and what its streams tell about it."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import suppress

import psutil

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.process import STDOUT, Process
from bridge_conformance.fakes.records import Question, Turn
from bridge_conformance.upstream.tapped import STDIN, Eavesdropper, Tapped

_QUIET_SECONDS = 0.25


class Watch:
    def __init__(self, process: Process, *others: Eavesdropper) -> None:
        self.call = process.call
        invocation = Invocation(self.call.cli, self.call.argv)
        self.surface, self.duplex, self.structured = (
            invocation.surface,
            invocation.duplex,
            invocation.structured,
        )
        self.tapped = Tapped(process, Eavesdropper(self._hear, stdin=self.duplex), *others)
        self.turns: list[Turn] = []
        self.permission_mode: str | None = None  # as claude last announced it
        self.results = 0  # how many claude has printed
        self._unfinished = {STDIN: bytearray(), STDOUT: bytearray()}
        self._questions: dict[object, Question] = {}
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

    def _records(self, descriptor: int, data: bytes) -> Iterator[wire.Record]:
        unfinished = self._unfinished[descriptor]
        unfinished += data
        if b"\n" in data:
            lines, _, self._unfinished[descriptor] = unfinished.rpartition(b"\n")
            yield from wire.records_in(lines.decode(errors="replace"))

    def _cli_said(self, record: wire.Record) -> None:
        if record.get("type") == "system":
            self.permission_mode = record.get("permissionMode", self.permission_mode)
        self.results += record.get("type") == "result"
        if (key := wire.request_id(record)) is not None:
            self._ask(key, wire.kind_of(record))
        elif record.get("error", {}) and self.duplex and not self.turns and "id" in record:
            self.call.rejected = self.call.rejected or str(record["error"].get("message"))

    def _ask(self, key: object, method: str) -> None:
        if self.turns:
            self._questions[key] = Question(method=method)
            self.turns[-1].questions.append(self._questions[key])

    def _caller_said(self, record: wire.Record) -> None:
        if question := self._questions.pop(wire.answered_id(record), None):
            question.answered = True
            question.approved = wire.approves(record)
