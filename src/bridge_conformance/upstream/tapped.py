"""The player's end of fake_clis/tap.py: runs a released CLI in the place of a fake's process."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from bridge_conformance.fakes.process import STDERR, STDOUT, Process
from bridge_conformance.fakes.records import KEPT_BYTES

STDIN = 0


@dataclass(frozen=True)
class Eavesdropper:
    hear: Callable[[int, bytes], None]  # a descriptor and its bytes; none at the stream's end
    stdin: bool = False  # unless one asks for it, the CLI has stdin to itself and only its end is heard
    terminals: bool = False  # likewise for output that goes to a terminal


class Tapped:
    """Fills in the call's pids, signals and output as the released CLI runs."""

    def __init__(self, process: Process, *eavesdroppers: Eavesdropper) -> None:
        self._process = process
        self._eavesdroppers = eavesdroppers
        self._relay: psutil.Process | None = None
        self._seen: dict[int, psutil.Process] = {}

    async def run(self, executable: Path, env: Mapping[str, str]) -> int:
        """The exit status."""
        call = self._process.call
        status: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._process.listeners |= {
            "started": self._started,
            "chunk": self._chunk,
            "exited": status.set_result,
        }
        stdin = any(eavesdropper.stdin for eavesdropper in self._eavesdroppers)
        terminals = any(eavesdropper.terminals for eavesdropper in self._eavesdroppers)
        await self._process.send("tap", str(executable), call.argv, dict(env), stdin, terminals)
        try:
            return await asyncio.shield(status)
        except asyncio.CancelledError:
            if call.ended is None:  # the stage is closing, and the CLI has outlived its caller
                for process in self.processes():
                    with suppress(psutil.Error):
                        process.kill()
            raise

    def processes(self) -> list[psutil.Process]:
        """The CLI's living processes, outermost first, with the orphans of those seen earlier."""
        for parent in filter(None, [self._relay, *self._seen.values()]):
            with suppress(psutil.Error):
                self._seen |= {child.pid: child for child in parent.children(recursive=True)}
        return [process for process in self._seen.values() if process.is_running()]

    def _started(self, pids: tuple[int, int]) -> None:
        relay, cli = pids
        self._process.call.pids += pids
        with suppress(psutil.Error):
            self._relay, self._seen[cli] = psutil.Process(relay), psutil.Process(cli)

    def _chunk(self, event: tuple[int, bytes]) -> None:
        call, (descriptor, data) = self._process.call, event
        if descriptor == STDOUT:
            call.stdout = (call.stdout + data[-KEPT_BYTES:])[-KEPT_BYTES:]
        elif descriptor == STDERR:
            call.stderr = (call.stderr + data[-KEPT_BYTES:])[-KEPT_BYTES:]
        for eavesdropper in self._eavesdroppers:
            eavesdropper.hear(descriptor, data)
