"""A fake CLI's process, as the dialect that plays it sees it."""

import asyncio
import signal
import stat
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import pairwise
from typing import Any

from bridge_conformance.fakes.records import KEPT_BYTES, Call
from bridge_conformance.spec.scenario import ProcessFaults

STDOUT, STDERR = 1, 2
_FRAME_BYTES = 2**18
_MAX_SPLITS = 256  # of one write: each costs a millisecond or more

Send = Callable[..., Awaitable[None]]


class Exit(Exception):
    """Ends the process with a status (negative: by that signal), after printing to stderr."""

    def __init__(self, status: int, stderr: str = "") -> None:
        super().__init__(stderr)
        self.status = status
        self.stderr = stderr


class Rejected(Exit):
    """The release refuses this command line."""


class Unmodelled(Exception):
    """The release would do something here that the fake does not know. The case is untested."""


class Signalled(Exception):
    """A signal that the dialect asked to catch. A closed stdout arrives as SIGPIPE."""

    def __init__(self, number: int) -> None:
        self.number = number


class Process:
    """Orders go out through `send`, and events come in through `receive`: see fake_clis/shim.py."""

    def __init__(self, call: Call, send: Send, stdin_mode: int, stdin_is_terminal: bool) -> None:
        self.call = call
        self.send = send
        self.stdin_is_terminal = stdin_is_terminal
        self.stdin_is_stream = stat.S_ISFIFO(stdin_mode) or stat.S_ISSOCK(stdin_mode)
        self.faults = ProcessFaults()
        self.listeners: dict[str, Callable[[Any], None]] = {}  # for the events of fake_clis/tap.py
        self._input = bytearray()
        self._input_ended = False
        self._input_arrived: asyncio.Event | None = None
        self._catchers: list[tuple[tuple[int, ...], Callable[[int], None]]] = []
        self._writing = asyncio.Lock()

    def receive(self, event: str, value: Any) -> None:
        if event == "stdin":
            self._input += value
            self._input_ended = not value
            if self._input_arrived:
                self._input_arrived.set()
                self._input_arrived = None
        elif event == "signal":
            self.call.signals.append((time.monotonic(), value))
            self.deliver(value)
        elif event == "broken" and value == STDOUT:
            self.deliver(signal.SIGPIPE)
        elif event in self.listeners:
            self.listeners[event](value)

    def deliver(self, number: int) -> None:
        """Interrupt the innermost `catching` block that names this signal."""
        if number == signal.SIGTERM and self.faults.ignore_sigterm:
            return
        for numbers, interrupt in reversed(self._catchers):
            if number in numbers:
                interrupt(number)
                return

    @contextmanager
    def hearing(self, numbers: tuple[int, ...], hear: Callable[[int], None]) -> Iterator[None]:
        self._catchers.append((numbers, hear))
        try:
            yield
        finally:
            self._catchers.remove((numbers, hear))

    @asynccontextmanager
    async def catching(self, *numbers: int) -> AsyncIterator[None]:
        """Raise `Signalled` out of the block when one of these signals arrives."""
        caught: list[int] = []

        def interrupt(number: int) -> None:
            if not caught:
                caught.append(number)
                scope.reschedule(0)

        try:
            async with asyncio.timeout(None) as scope:
                with self.hearing(numbers, interrupt):
                    yield
        except TimeoutError:
            if not caught:
                raise
            raise Signalled(caught[0]) from None

    async def out(self, text: str | bytes) -> None:
        data = encoded(text)
        self.call.stdout = (self.call.stdout + data[-KEPT_BYTES:])[-KEPT_BYTES:]
        async with self._writing:
            for start, end in pairwise([0, *sorted(set(self._splits(data)))[:_MAX_SPLITS], len(data)]):
                if start:
                    await self.send("settle", STDOUT)
                await self._write(STDOUT, memoryview(data)[start:end])

    async def err(self, text: str | bytes) -> None:
        data = encoded(text)
        self.call.stderr = (self.call.stderr + data[-KEPT_BYTES:])[-KEPT_BYTES:]
        await self._write(STDERR, memoryview(data))

    async def _write(self, descriptor: int, data: memoryview) -> None:
        for start in range(0, len(data), _FRAME_BYTES):
            await self.send("write", descriptor, bytes(data[start : start + _FRAME_BYTES]))

    def _splits(self, data: bytes) -> Iterator[int]:
        head = data[:_FRAME_BYTES]
        if size := self.faults.chunk_bytes:
            yield from range(size, len(head), size)
        if self.faults.split_characters:
            yield from (offset for offset, byte in enumerate(head) if 0x80 <= byte < 0xC0)
        for marker in map(encoded, self.faults.split_after):
            if marker in head:
                yield head.index(marker) + len(marker)

    async def readable(self) -> None:
        """Wait until stdin has data or has ended."""
        if not self._input and not self._input_ended:
            await self._read_more()

    async def read_some(self) -> bytes:
        """Whatever comes next; empty at the end of stdin."""
        await self.readable()
        return self._take(len(self._input))

    async def read_all(self) -> bytes:
        """Everything up to the end of stdin. This is the wait that hangs a careless bridge."""
        self.call.awaits_stdin = True
        while not self._input_ended:
            await self._read_more()
        self.call.awaits_stdin = False
        return self._take(len(self._input))

    async def read_line(self) -> bytes:
        """The next line with its newline; empty at the end of stdin."""
        searched = 0
        while (end := self._input.find(b"\n", searched)) < 0 and not self._input_ended:
            searched = len(self._input)
            await self._read_more()
        return self._take(end + 1 if end >= 0 else len(self._input))

    def _take(self, size: int) -> bytes:
        taken = bytes(self._input[:size])
        del self._input[:size]
        return taken

    async def _read_more(self) -> None:
        arrived = self._input_arrived
        if arrived is None:
            arrived = self._input_arrived = asyncio.Event()
            await self.send("read")
        await arrived.wait()


def encoded(text: str | bytes) -> bytes:
    return text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
