"""A process of the bridge, with pipes that never block the harness or grow without bound."""

import asyncio
import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from bridge_conformance.trace import Response

MAX_REPLY_BYTES = 64 * 2**20
KEPT_STDERR_BYTES = 4 * 2**20
# After the exit, for output still on its way. Only a daemon that holds the pipes uses it up.
_DRAIN_SECONDS = 0.5


class Child:
    def __init__(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> None:
        self._loop = asyncio.get_running_loop()
        pipe = subprocess.PIPE
        self._popen = subprocess.Popen(
            argv, cwd=cwd, env=env, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, start_new_session=True
        )
        self.pid = self._popen.pid
        self.exited = asyncio.Event()
        self.stdout, self.stderr = bytearray(), bytearray()
        self.flooded = False
        self.on_stdout: Callable[[], None] = lambda: None
        self._stdin = cast(IO[bytes], self._popen.stdin)
        self._unsent = bytearray()
        self._close_when_sent = False
        self.stdin_id = (os.fstat(self._stdin.fileno()).st_dev, os.fstat(self._stdin.fileno()).st_ino)
        os.set_blocking(self._stdin.fileno(), False)
        self.stdout_ended = self._collect(cast(IO[bytes], self._popen.stdout), self._take_stdout)
        self._stderr_ended = self._collect(cast(IO[bytes], self._popen.stderr), self._take_stderr)

    def reaped(self, status: int) -> None:
        self._popen.returncode = status
        self.exited.set()

    async def finished(self) -> None:
        await self.exited.wait()
        await asyncio.wait([self.stdout_ended, self._stderr_ended], timeout=_DRAIN_SECONDS)

    def response(self) -> Response:
        status = self._popen.returncode
        if self.flooded:
            ending = f"stopped after printing more than the limit of {MAX_REPLY_BYTES >> 20} MiB"
        elif status is None:
            ending = "still running"
        else:
            ending = f"exit {status}" if status >= 0 else f"killed by {signal.strsignal(-status)}"
        return Response(
            text=self.stdout.decode(errors="replace"),
            stderr=self.stderr.decode(errors="replace"),
            status=status,
            signal=ending,
            failed=status != 0 or self.flooded,
        )

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._flush()

    def close_stdin(self) -> None:
        self._close_when_sent = True
        self._flush()

    def signal(self, number: int) -> None:
        if not self.exited.is_set():
            os.kill(self.pid, number)

    def close(self) -> None:
        for pipe in (self._popen.stdin, self._popen.stdout, self._popen.stderr):
            if pipe and not pipe.closed:
                self._loop.remove_reader(pipe)
                self._loop.remove_writer(pipe)
                pipe.close()

    def _flush(self) -> None:
        if self._stdin.closed:
            return
        try:
            with suppress(BlockingIOError):
                del self._unsent[: os.write(self._stdin.fileno(), self._unsent)]
        except BrokenPipeError:
            self._unsent.clear()
        if self._unsent:
            self._loop.add_writer(self._stdin, self._flush)
            return
        self._loop.remove_writer(self._stdin)
        if self._close_when_sent:
            self._stdin.close()

    def _collect(self, pipe: IO[bytes], take: Callable[[bytes], None]) -> asyncio.Future[None]:
        ended = self._loop.create_future()

        def read() -> None:
            if data := pipe.read(2**18):
                take(data)
            else:
                self._loop.remove_reader(pipe)
                ended.set_result(None)

        self._loop.add_reader(pipe, read)
        return ended

    def _take_stdout(self, data: bytes) -> None:
        if len(self.stdout) > MAX_REPLY_BYTES or self.flooded:
            self.flooded = True
            del self.stdout[KEPT_STDERR_BYTES:]
            self.signal(signal.SIGKILL)
        else:
            self.stdout += data
            self.on_stdout()

    def _take_stderr(self, data: bytes) -> None:
        self.stderr += data
        del self.stderr[:-KEPT_STDERR_BYTES]
