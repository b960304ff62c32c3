"""Who answers when a bridge calls a CLI: the fake dialects here, or a released CLI elsewhere."""

import asyncio
import signal
from importlib import import_module
from typing import Protocol, cast

from bridge_conformance.fakes.process import Exit, Process, Rejected, Signalled, Unmodelled
from bridge_conformance.fakes.replay.replay import replay
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import UserConfig

UNMODELLED_STATUS = 70


class Player(Protocol):
    async def answer_call(self, process: Process, stage: Stage) -> int:
        """Play one process of a CLI to its end, and give its exit status."""

    async def answer_http(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stage: Stage
    ) -> None:
        """Serve one connection to `stage.url`."""


class Dialect(Protocol):
    """The package `bridge_conformance.fakes.<cli>`."""

    def furnish(self, stage: Stage, config: UserConfig) -> dict[str, str]:
        """Write a dummy login and the user's config into the scratch home; give the CLI's variables.

        Together they send a released CLI to `stage.url` and nowhere else.
        """

    async def main(self, process: Process, stage: Stage) -> int: ...


def dialect(cli: Cli) -> Dialect:
    return cast(Dialect, import_module(f"bridge_conformance.fakes.{cli}"))


class FakePlayer:
    async def answer_call(self, process: Process, stage: Stage) -> int:
        try:
            async with process.catching(signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                return await _with_faults(process, stage)
        except Signalled as signalled:
            return -signalled.number

    async def answer_http(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stage: Stage
    ) -> None:
        """The fakes make no requests, so this is a real CLI: note it, and fail it at once."""
        head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")
        stage.strays.append(head.partition(" HTTP/")[0])
        # 426 makes codex give up on websockets without retrying.
        status = "426 Upgrade Required" if "upgrade: websocket" in head.lower() else "400 Bad Request"
        body = '{"error":{"message":"bridge-conformance: a real CLI was started, not the fake"}}'
        writer.write(
            f"HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()
        )
        writer.write_eof()
        while await reader.read(2**16):  # closing with the request unread would reset the connection
            pass


async def _with_faults(process: Process, stage: Stage) -> int:
    cue = stage.cues[-1]
    process.faults = cue.scenario.process
    if process.faults.ignore_sigterm:
        await process.send("ignore", int(signal.SIGTERM))
    status = await replay(process, stage, _play)
    # Probes such as --version are spared: these faults come from what a turn leaves running.
    if any(turn.call is process.call for turn in stage.turns) and not process.call.signals:
        if process.faults.grandchild:
            await process.send("leave_grandchild")
        if process.faults.linger:
            stage.on_wait(None)
            await asyncio.Event().wait()
    return status


async def _play(process: Process, stage: Stage) -> int:
    call = process.call
    try:
        return await dialect(call.cli).main(process, stage)
    except Exit as end:
        if isinstance(end, Rejected):
            call.rejected = end.stderr.strip().partition("\n")[0]
        await process.err(end.stderr)
        return end.status
    except Unmodelled as gap:
        call.unmodelled = str(gap)
        await process.err(f"bridge-conformance: the fake {call.cli} does not model {gap}\n")
        return UNMODELLED_STATUS
