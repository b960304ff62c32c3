"""Run a CLI so that it can neither block the bridge nor outlive the call."""

import json
import os
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple, Self, cast

from . import state
from .envelope import BridgeError, Json
from .environment import environment
from .request import Request

INSTALL = {
    "codex": "npm install -g @openai/codex",
    "claude": "npm install -g @anthropic-ai/claude-code",
}
TICK = 0.05  # seconds between looks at the clock and for a cancel
LINGER = 2.0  # seconds that a CLI may take to exit once its work is done
GRACE = 1.0  # seconds between SIGTERM and SIGKILL


def missing(cli: str) -> BridgeError:
    return BridgeError("missing-cli", f"{cli} was not found on PATH; install it with `{INSTALL[cli]}`")


class Process:
    """A running CLI. Its stdout is copied to `stream_file`, and its stderr to a file beside that."""

    def __init__(self, request: Request, arguments: list[str], stream_file: Path) -> None:
        self._request = request
        self._deadline = time.monotonic() + request.timeout
        self._stream_file = stream_file
        self._unsent = bytearray()
        self._hanging_up = False
        self._check_time()
        with stream_file.with_suffix(".stderr").open("wb") as stderr:
            try:
                self._child = subprocess.Popen(
                    [request.cli, *arguments],
                    cwd=request.cwd,
                    env=environment(request),
                    stdin=subprocess.PIPE,  # never ours, which may stay open or carry a protocol
                    stdout=subprocess.PIPE,
                    stderr=stderr,  # a file cannot fill up as a pipe does
                    bufsize=0,
                    start_new_session=True,  # one signal then reaches npm's launcher and its worker
                )
            except FileNotFoundError:
                raise missing(request.cli) from None
        self._stdin = cast(IO[bytes], self._child.stdin)
        self._stdout = cast(IO[bytes], self._child.stdout)
        os.set_blocking(self._stdin.fileno(), False)
        os.set_blocking(self._stdout.fileno(), False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """End the CLI and all that it started."""
        if self.status is None:
            self._terminate()
        self._signal_group(signal.SIGKILL)
        self._child.wait()
        self._stdin.close()
        self._stdout.close()

    @property
    def status(self) -> int | None:
        return self._child.poll()

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def stderr(self) -> str:
        return self._stream_file.with_suffix(".stderr").read_text("utf-8", "replace")

    def write(self, text: str) -> None:
        """Queue text for stdin. It is sent while `lines` reads, so a full pipe blocks neither side."""
        self._unsent += text.encode(errors="replace")

    def send(self, message: Json) -> None:
        self.write(json.dumps(message, ensure_ascii=False) + "\n")

    def hang_up(self) -> None:
        """Close stdin after what is queued."""
        self._hanging_up = True

    def lines(self, done: Callable[[], bool] = lambda: False) -> Iterator[bytearray]:
        """Yield stdout's lines until the CLI exits, or lingers after `done()`.

        Lines are split as bytes: a read may end inside a character, and U+2028 is no line end.
        """
        line = bytearray()
        for chunk in self._chunks(done):
            *ends, rest = chunk.split(b"\n")
            for end in ends:
                yield line + end
                line.clear()
            line += rest
        if line:
            yield line

    def _chunks(self, done: Callable[[], bool]) -> Iterator[bytes]:
        busy_at = time.monotonic()
        at_end = False
        with self._stream_file.open("wb", buffering=0) as copy:
            while True:
                # The exit ends the stream, not end-of-file: a grandchild may hold the pipe open.
                exited = self.status is not None
                self._feed()
                chunk: bytes | None = self._stdout.read(1 << 16)
                at_end = chunk == b""
                if chunk:
                    copy.write(chunk)
                    yield chunk
                elif exited:
                    return
                if not done():
                    busy_at = time.monotonic()
                elif time.monotonic() > min(busy_at + LINGER, self._deadline):
                    return
                self._check_time(timed=not done())
                if not chunk:
                    self._wait(at_end)

    def _check_time(self, timed: bool = True) -> None:
        cli, timeout = self._request.cli, self._request.timeout
        if self._request.cancel.is_set():
            raise BridgeError("cancelled", f"the call to {cli} was cancelled")
        if timed and self.seconds_left <= 0:
            raise BridgeError("timeout", f"{cli} timed out after {timeout:g}s")

    def _feed(self) -> None:
        if self._stdin.closed:
            return
        try:
            if self._unsent:
                del self._unsent[: self._stdin.write(self._unsent[: 1 << 16]) or 0]
        except BrokenPipeError:  # its exit status and stderr will say why
            self._stdin.close()
        if self._hanging_up and not self._unsent:
            self._stdin.close()

    def _wait(self, at_end: bool) -> None:
        if at_end:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(TICK)
            return
        with selectors.DefaultSelector() as selector:
            selector.register(self._stdout, selectors.EVENT_READ)
            if self._unsent and not self._stdin.closed:
                selector.register(self._stdin, selectors.EVENT_WRITE)
            selector.select(TICK)

    def _terminate(self) -> None:
        import psutil

        # Both CLIs start commands in sessions of their own, out of reach of a signal to the group.
        descendants = psutil.Process(self._child.pid).children(recursive=True)
        self._signal_group(signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(GRACE)
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()

    def _signal_group(self, number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS: the group holds only zombies
            os.killpg(self._child.pid, number)


class Output(NamedTuple):
    status: int | None
    stdout: str
    stderr: str


def run(request: Request, *arguments: str) -> Output:
    """Run one of the CLI's short commands, such as `--version`."""
    with Process(request, list(arguments), state.new_stream_file()) as process:
        process.hang_up()
        stdout = b"\n".join(process.lines()).decode(errors="replace")
    return Output(process.status, stdout.strip(), process.stderr().strip())
