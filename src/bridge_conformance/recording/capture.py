"""Keeps, in memory only, all that passes between a command and the released CLIs."""

import asyncio
import os
import signal
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.player import Player
from bridge_conformance.fakes.process import STDOUT, Process
from bridge_conformance.fakes.records import Call
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.recording.arguments import reads_stdin
from bridge_conformance.shipped import Cli
from bridge_conformance.upstream.player import RealPlayer
from bridge_conformance.upstream.tapped import Eavesdropper, Tapped

MAX_BYTES = 256 * 2**20


class Chunk(NamedTuple):
    time: float
    descriptor: int
    data: bytes  # empty at the stream's end


@dataclass
class Capture:
    """One process of a CLI, not yet redacted."""

    invocation: Invocation
    cwd: str = ""
    env: Mapping[str, str] = field(default_factory=dict)
    version: str | None = None
    started: float = 0
    chunks: list[Chunk] = field(default_factory=list)
    signals: list[tuple[float, int]] = field(default_factory=list)
    output_file: bytes | None = None
    ended: float = 0
    status: int | None = None  # None if the caller killed it, or it outlived the recording

    def stream(self, descriptor: int) -> str:
        data = b"".join(chunk.data for chunk in self.chunks if chunk.descriptor == descriptor)
        return data.decode(errors="surrogateescape")


class Recorder(Player):
    """With `upstream`, the CLIs talk to the loopback model server; otherwise to the user's own service."""

    def __init__(self, executables: Mapping[Cli, Path], front: Path, upstream: bool) -> None:
        self.overflowed = False
        self._executables = executables
        self._front = front
        self._upstream = RealPlayer(executables, eavesdroppers=[self._eavesdrop]) if upstream else None
        self._captures: dict[Call, Capture] = {}
        self._bytes = 0

    @property
    def captures(self) -> list[Capture]:
        """Without the calls that had a terminal to themselves."""
        return [
            capture
            for capture in self._captures.values()
            if _is_headless(capture.invocation) or any(c.descriptor == STDOUT for c in capture.chunks)
        ]

    async def answer_call(self, process: Process, stage: Stage) -> int:
        call = process.call
        invocation = Invocation(call.cli, call.argv)
        capture = self._captures[call] = Capture(invocation, call.cwd, call.env, started=time.monotonic())
        file = Path(call.cwd, invocation.output_file) if invocation.output_file else None
        before = _stamp(file)
        try:
            status = await (
                self._upstream.answer_call(process, stage) if self._upstream else self._run(process)
            )
            capture.status = None if self.overflowed else status
            return status
        finally:
            capture.ended = time.monotonic()
            capture.signals = [(at, number) for at, number in call.signals if number != signal.SIGPIPE]
            if file and _stamp(file) not in (None, before):
                with suppress(OSError), file.open("rb") as written:
                    capture.output_file = written.read(MAX_BYTES)

    async def answer_http(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stage: Stage
    ) -> None:
        if self._upstream:
            await self._upstream.answer_http(reader, writer, stage)

    async def _run(self, process: Process) -> int:
        call, env = process.call, dict(process.call.env)
        if "PATH" in env:  # so that a wrapper script finds the CLI behind it, and not us again
            env["PATH"] = os.pathsep.join(e for e in env["PATH"].split(os.pathsep) if e != str(self._front))
        return await Tapped(process, self._eavesdrop(call)).run(self._executables[call.cli], env)

    def _eavesdrop(self, call: Call) -> Eavesdropper:
        capture = self._captures[call]

        def keep(descriptor: int, data: bytes) -> None:
            self._bytes += len(data)
            self.overflowed = self._bytes > MAX_BYTES
            if not self.overflowed:
                capture.chunks.append(Chunk(time.monotonic(), descriptor, data))

        headless = _is_headless(capture.invocation)
        return Eavesdropper(keep, stdin=headless and reads_stdin(capture.invocation), terminals=headless)


def _is_headless(invocation: Invocation) -> bool:
    printing = invocation.has("-p", "--print", "--output-format")
    return invocation.asks_model and (invocation.cli == "codex" or printing)


def _stamp(file: Path | None) -> tuple[int, int, int] | None:
    with suppress(OSError):
        if file and file.is_file():
            status = file.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
    return None
