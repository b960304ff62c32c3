"""Runs a job in a process of its own, cut off from the network, and streams back what it yields.

The split keeps the user's process free of namespaces and signal handlers, and lets the worker
clean up after any end of its parent, SIGKILL included: it then sees its stdin close.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import AsyncGenerator, Generator
from contextlib import suppress
from typing import IO, Protocol, TypeVar, cast

from bridge_conformance.errors import UsageError

T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    """A value that can be pickled."""

    def run(self) -> AsyncGenerator[T_co, None]: ...


def stream(job: Job[T_co]) -> Generator[T_co, None, None]:
    """Closing the iterator stops the job, and returns when nothing of it is left."""
    argv = [sys.executable, "-P", "-m", __name__]
    worker = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
    orders, answers = cast(IO[bytes], worker.stdin), cast(IO[bytes], worker.stdout)
    try:
        pickle.dump(job, orders)
        orders.flush()
        while (message := _next_message(answers)) is not None:
            if isinstance(message, UsageError):
                raise message
            yield cast(T_co, message)
    finally:
        with suppress(BrokenPipeError):
            orders.close()
        answers.close()
        worker.wait()


def _next_message(answers: IO[bytes]) -> object:
    try:
        return pickle.load(answers)
    except (EOFError, pickle.UnpicklingError):
        return None


async def _serve(job: Job[object]) -> None:
    import asyncio
    import signal
    from contextlib import aclosing

    loop, task = asyncio.get_running_loop(), cast(asyncio.Task[None], asyncio.current_task())

    def stop() -> None:
        loop.remove_reader(0)
        if not task.cancelling():
            task.cancel()

    loop.add_reader(0, stop)
    loop.add_signal_handler(signal.SIGTERM, stop)
    with suppress(asyncio.CancelledError, BrokenPipeError):
        try:
            async with aclosing(job.run()) as messages:
                async for message in messages:
                    _send(message)
        except UsageError as error:
            _send(error)


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _main() -> None:
    import asyncio

    from bridge_conformance.engine.network import keep_to_loopback

    keep_to_loopback()
    if job := _next_message(sys.stdin.buffer):  # an early Ctrl-C leaves us with none
        asyncio.run(_serve(cast(Job[object], job)))
    os._exit(0)  # nothing is left to flush, and the parent may have stopped reading


if __name__ == "__main__":
    _main()
