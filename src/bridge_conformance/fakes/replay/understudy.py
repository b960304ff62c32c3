"""A process for a dialect to play on, whose output is held back until it is known to be wanted."""

import asyncio
import stat
from typing import Any

from bridge_conformance.fakes.process import STDERR, STDOUT, Process, encoded


class Understudy(Process):
    def __init__(self, process: Process, *, fed_by_hand: bool) -> None:
        mode = stat.S_IFIFO if process.stdin_is_stream else stat.S_IFREG
        super().__init__(process.call, self._order, mode, process.stdin_is_terminal)
        self.faults = process.faults
        self.held: list[tuple[int, bytes]] = []
        self.heard = False
        self.fetching: asyncio.Task[None] | None = None
        self._process = process
        self._fed_by_hand = fed_by_hand

    async def out(self, text: str | bytes) -> None:
        await self._print(STDOUT, encoded(text))

    async def err(self, text: str | bytes) -> None:
        await self._print(STDERR, encoded(text))

    @property
    def held_stdout(self) -> str:
        return b"".join(data for where, data in self.held if where == STDOUT).decode(errors="replace")

    async def speak(self) -> None:
        """Print what was held back, and from now on all else."""
        while self.held:
            await self._pass_on(*self.held.pop(0))
        self.heard = True

    async def _print(self, descriptor: int, data: bytes) -> None:
        if self.heard:
            await self._pass_on(descriptor, data)
        else:
            self.held.append((descriptor, data))

    async def _pass_on(self, descriptor: int, data: bytes) -> None:
        await (self._process.out if descriptor == STDOUT else self._process.err)(data)

    async def _order(self, *order: Any) -> None:
        if order != ("read",):
            await self._process.send(*order)
        elif not self._fed_by_hand:
            self.fetching = asyncio.create_task(self._fetch())

    async def _fetch(self) -> None:
        self.receive("stdin", await self._process.read_some())
