"""Decides when a bridge has hung: by time spent idle since the last event, which load does not inflate."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bridge_conformance.engine.processes import Family
from bridge_conformance.fakes.stage import Stage

T = TypeVar("T")

MAX_SECONDS = 120  # for a bridge that never rests; a cold start can take over a minute on a busy machine
MAX_CALLS = 100
_TICK = 0.1
_SETTLING_TICKS = 30
_WAITING_FOR_US = 0.25  # a shorter pause may be our own slowness, which more cases would only worsen


class Hung(Exception):
    """Says, in words, what was waited for in vain."""


class Watchdog:
    def __init__(self, stage: Stage, family: Family, patience: float, on_idle: Callable[[], None]) -> None:
        self._stalled = asyncio.Event()
        self._stage = stage
        self._family = family
        self._patience = patience
        self._on_idle = on_idle
        self._scripted_until = 0.0
        stage.on_wait = self._on_wait

    def _on_wait(self, seconds: float | None) -> None:
        if seconds is None:
            self._stalled.set()
        else:
            self._scripted_until = max(self._scripted_until, time.monotonic() + seconds)
        self._on_idle()

    async def stalled(self) -> None:
        """Until a turn has stalled and its output is read: a late write could end the CLI by itself."""
        await self._stalled.wait()
        for _ in range(_SETTLING_TICKS):
            await asyncio.sleep(_TICK)
            if not self._family.is_working(_TICK):
                return

    async def wait(self, work: Awaitable[T], allowance: float = 0) -> T:
        """The work's result, unless the bridge sits idle for `allowance` and our patience on top."""
        task = asyncio.ensure_future(work)
        began, idle, progress = time.monotonic(), 0.0, self._progress()
        try:
            while not (await asyncio.wait([task], timeout=_TICK))[0]:
                if progress != (progress := self._progress()) or time.monotonic() < self._scripted_until:
                    idle = 0
                elif not self._family.is_working(_TICK):
                    idle += _TICK
                    if idle > _WAITING_FOR_US:
                        self._on_idle()
                if idle > allowance + self._patience:
                    raise Hung(f"no reply after {idle:.0f} s of doing nothing")
                if time.monotonic() - max(began, self._scripted_until) > allowance + MAX_SECONDS:
                    raise Hung(f"no reply after {time.monotonic() - began:.0f} s")
                if max(len(self._stage.calls), len(self._stage.turns)) > MAX_CALLS:
                    raise Hung(f"no reply after {MAX_CALLS} calls to the CLI")
            return task.result()
        finally:
            task.cancel()

    def _progress(self) -> tuple[int, ...]:
        calls, turns = self._stage.calls, self._stage.turns
        return len(calls), sum(call.ended is not None for call in calls), sum(turn.played for turn in turns)
