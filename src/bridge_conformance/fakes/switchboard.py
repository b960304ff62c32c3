"""Puts `codex` and `claude` executables on disk and connects each process of theirs to a player."""

import asyncio
import marshal
import os
import socket
import sys
import tempfile
import time
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from bridge_conformance.fakes.player import UNMODELLED_STATUS, Player
from bridge_conformance.fakes.process import Process
from bridge_conformance.fakes.records import Call
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.shipped import CLIS, FAKE_CLIS

Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]

# All that it needs is baked in, because some bridges empty the environment.
_EXECUTABLE = """\
#!{python} -IS
import sys
sys.path.append({shim_folder!a})
import shim
shim.main({cli!a}, {address!a})
"""


@asynccontextmanager
async def switchboard(stage: Stage, player: Player, executables: Path) -> AsyncIterator[None]:
    """Serve the stage until the block ends. Fakes that still run then exit by themselves."""
    connections: set[asyncio.Task[None]] = set()

    def accepting(handler: Handler) -> Callable[[asyncio.StreamReader, asyncio.StreamWriter], None]:
        async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            try:
                with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
                    await handler(reader, writer)
            finally:
                writer.close()

        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            task = asyncio.create_task(serve(reader, writer))
            connections.add(task)
            task.add_done_callback(connections.discard)

        return accept

    # Not under TMPDIR: a socket's path ends at about 100 bytes, and a `#!` line takes no spaces.
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-", dir="/tmp") as short:
        address, python = f"{short}/socket", Path(short, "python")
        python.symlink_to(Path(sys.executable).resolve())
        executables.mkdir(parents=True, exist_ok=True)
        for cli in CLIS if stage.scenario.config.installed else ():
            text = _EXECUTABLE.format(python=python, shim_folder=str(FAKE_CLIS), cli=cli, address=address)
            (executables / cli).write_text(text)
            (executables / cli).chmod(0o755)
        calls = await asyncio.start_unix_server(
            accepting(lambda r, w: _serve_call(r, w, stage, player)), address
        )
        listener = socket.create_server(("127.0.0.1", 0))
        stage.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        requests = await asyncio.start_server(
            accepting(lambda r, w: player.answer_http(r, w, stage)), sock=listener
        )
        try:
            yield
        finally:
            calls.close()
            requests.close()
            for task in connections:
                task.cancel()
            await asyncio.gather(*connections, return_exceptions=True)


async def _serve_call(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stage: Stage, player: Player
) -> None:
    async def receive() -> Any:
        return marshal.loads(await reader.readexactly(int.from_bytes(await reader.readexactly(4))))

    async def send(*order: Any) -> None:
        frame = marshal.dumps(order)
        writer.write(len(frame).to_bytes(4) + frame)
        await writer.drain()

    cli, argv, env, cwd, pids, (stdin_mode, inode, device), stdin_is_terminal = await receive()
    call = Call(
        cli=cli,
        argv=argv,
        env={os.fsdecode(name): os.fsdecode(value) for name, value in env.items()},
        cwd=cwd,
        pids=pids,
        stdin_id=(device, inode),
        started=time.monotonic(),
    )
    stage.calls.append(call)
    process = Process(call, send, stdin_mode, stdin_is_terminal)
    playing = asyncio.create_task(play_to_exit(process, stage, player))
    try:
        while True:
            process.receive(*await receive())
    except (ConnectionError, asyncio.IncompleteReadError):
        call.ended = time.monotonic()
    finally:
        playing.cancel()
        await asyncio.wait([playing])


async def play_to_exit(process: Process, stage: Stage, player: Player) -> None:
    with suppress(ConnectionError):  # the process was killed
        try:
            status = await player.answer_call(process, stage)
        except ConnectionError:
            raise
        except Exception:
            stage.errors.append(traceback.format_exc())
            await process.err(f"bridge-conformance: the fake has a bug\n{stage.errors[-1]}")
            status = UNMODELLED_STATUS
        process.call.status = status
        await process.send("exit", status)
