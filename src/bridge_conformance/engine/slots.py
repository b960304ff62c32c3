"""Limits the cases that are working to the cores, while those that only wait overlap freely."""

import asyncio
import os
import resource
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

_MAX_OPEN_CASES = 32
_FILES_PER_CASE = 16
_FILES_OF_OUR_OWN = 24


class Slots:
    def __init__(self, jobs: int | None) -> None:
        """`jobs` caps all cases, the waiting ones too."""
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        affordable = max(1, (files - _FILES_OF_OUR_OWN) // _FILES_PER_CASE) if files > 0 else _MAX_OPEN_CASES
        self._count = jobs or cores + 1  # one more, to fill the gaps in which a case waits for us
        self.open = asyncio.Semaphore(min(affordable, jobs or max(_MAX_OPEN_CASES, 2 * cores)))
        self._working = asyncio.Semaphore(self._count)
        self._queue = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, alone: bool) -> AsyncIterator[Callable[[], None]]:
        """For a case that holds `open`. It calls what is yielded once it has nothing to do but wait."""
        held = 0

        def release() -> None:
            nonlocal held
            for _ in range(held):
                self._working.release()
            held = 0

        try:
            async with self._queue:
                while held < (self._count if alone else 1):
                    await self._working.acquire()
                    held += 1
            yield release
        finally:
            release()
