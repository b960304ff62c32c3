"""One side of a comparison: calls a CLI as a bridge would, and writes down all that it does."""

import asyncio
import json
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from bridge_conformance.drivers.child import Child
from bridge_conformance.engine.processes import Family
from bridge_conformance.fakes.venue import Venue
from bridge_conformance.shipped import Cli

Record = dict[str, Any]

_TICK = 0.1
_SLOW_TICK = 0.5  # through a long rest, as looking is not free
_STALL_SECONDS = 1  # of rest during a stall, after which the CLI has shown all that it will
_PATIENCE_SECONDS = 5
_BACK_OFF_SECONDS = 45  # claude rests for up to 40 s between retries


class Rehearsal:
    def __init__(
        self, cli: Cli, venue: Venue, family: Family, env: Mapping[str, str], on_idle: Callable[[], None]
    ) -> None:
        self.env = dict(env)
        self.workspace = family.folder / "workspace"
        self.seen: dict[str, str] = {}
        self._executable = venue.executables / cli
        self._family = family
        self._on_idle = on_idle
        self._stalled = False
        self._rest = 0.0
        self._calls = 0
        steps = [step for turn in venue.stage.scenario.turns for step in turn.steps]
        rests = (_BACK_OFF_SECONDS if step.http or step.cut else step.wait or 0 for step in steps)
        self._patience = _PATIENCE_SECONDS + max(rests)
        venue.stage.on_wait = self._on_wait

    async def call(self, *arguments: str, stdin: str = "") -> list[Record]:
        """Run the CLI to its end, and give the JSON records that it printed."""
        conversation = self.start(*arguments)
        conversation.child.write(stdin.encode())
        await self.finish(conversation)
        return conversation.heard

    def start(self, *arguments: str) -> "Conversation":
        self._calls += 1
        self.seen[self._title("arguments")] = " ".join(arguments)
        return Conversation(
            self, self._family.spawn([str(self._executable), *arguments], self.workspace, self.env)
        )

    async def finish(self, conversation: "Conversation") -> None:
        """Close stdin. A CLI that stalls gets SIGTERM, as it would from a bridge's timeout."""
        child = conversation.child
        child.close_stdin()
        if not await self.wait(child.exited.is_set):
            self.seen[self._title("stopped")] = "with SIGTERM, as it did not end by itself"
            child.signal(signal.SIGTERM)
            await self.wait(child.exited.is_set)
        if child.exited.is_set():
            await child.finished()
        response = child.response()
        self.seen[self._title("exit status")] = response.signal
        self.seen[self._title("stdout")] = response.text
        self.seen[self._title("stderr")] = response.stderr

    def note_file(self, title: str, path: Path) -> None:
        self.seen[title] = path.read_bytes().decode(errors="replace") if path.is_file() else "(no such file)"

    async def wait(self, done: Callable[[], bool]) -> bool:
        """False if the CLI comes to rest first. Only rest is timed, so load changes nothing."""
        self._rest = 0.0
        while not done():
            tick = _TICK if self._rest < _STALL_SECONDS else _SLOW_TICK
            await asyncio.sleep(tick)
            self._rest = 0 if self._family.is_working(_TICK) else self._rest + tick
            if self._rest > _STALL_SECONDS / 2:
                self._on_idle()
            if self._rest > (_STALL_SECONDS if self._stalled else self._patience):
                self._stalled = False
                return done()
        return True

    def _on_wait(self, seconds: float | None) -> None:
        self._stalled = seconds is None
        self._rest = 0.0  # a retry can be too quick to be seen as work

    def _title(self, what: str) -> str:
        return what if self._calls == 1 else f"{what} of call {self._calls}"


class Conversation:
    """JSON lines to and from a CLI."""

    def __init__(self, rehearsal: Rehearsal, child: Child) -> None:
        self.child = child
        self.answer: Callable[[Record], Record | None] = lambda question: None
        self.heard: list[Record] = []
        self._rehearsal = rehearsal
        self._read = 0
        self._considered = 0
        child.on_stdout = self._take_lines

    def send(self, record: Record) -> None:
        self.child.write(f"{json.dumps(record)}\n".encode())

    async def until(self, wanted: Callable[[Record], object]) -> Record | None:
        """The next such record; None if the CLI ends or comes to rest without printing one."""
        found: list[Record] = []

        def done() -> bool:
            while self._considered < len(self.heard) and not found:
                found.extend(filter(wanted, [self.heard[self._considered]]))
                self._considered += 1
            return bool(found) or self.child.stdout_ended.done()

        await self._rehearsal.wait(done)
        return found[0] if found else None

    def _take_lines(self) -> None:
        end = self.child.stdout.rfind(b"\n", self._read) + 1
        for line in self.child.stdout[self._read : end].split(b"\n"):
            with suppress(ValueError):
                if isinstance(record := json.loads(line), dict):
                    self.heard.append(record)
                    if reply := self.answer(record):
                        self.send(reply)
        self._read = max(end, self._read)
