"""Knows which processes each case has started, however they detach, and ends those and no others."""

import asyncio
import ctypes
import os
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from bridge_conformance.drivers.child import Child

_PR_SET_CHILD_SUBREAPER = 36
_CENSUS_SECONDS = 0.05


class Registry:
    """One for the engine's process, which must start nothing that is not part of the run."""

    def __init__(self) -> None:
        self.families: list[Family] = []
        self._children: dict[int, Child] = {}
        self._owners: dict[int, Family | None] = {}  # by session id
        self._members: dict[int, list[int]] = {}
        self._counted = 0.0
        if sys.platform == "linux":  # orphans then become our children, and so stay known as ours
            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        asyncio.get_running_loop().add_signal_handler(signal.SIGCHLD, self._reap)

    def adopt(self, child: Child, family: "Family") -> None:
        self._children[child.pid] = child
        self._owners[child.pid] = family

    def members(self, family: "Family", fresh: bool) -> list[int]:
        if fresh or time.monotonic() - self._counted > _CENSUS_SECONDS:
            self._count()
        return [
            pid for session, pids in self._members.items() if self._owners[session] is family for pid in pids
        ]

    async def end_all(self) -> None:
        """End what no case could be blamed for."""
        while descendants := [process.pid for process in psutil.Process().children(recursive=True)]:
            if not _kill(descendants):
                return
            await asyncio.sleep(0.005)

    def _reap(self) -> None:
        """Orphans too: a bridge that waits for a process group to vanish would see their zombies."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if child := self._children.pop(ended[0], None):
                    child.reaped(os.waitstatus_to_exitcode(ended[1]))

    def _count(self) -> None:
        members = defaultdict(list)
        for pid in psutil.pids():
            with suppress(OSError):
                members[os.getsid(pid)].append(pid)
        self._members, self._counted = members, time.monotonic()
        self._owners = {session: owner for session, owner in self._owners.items() if session in members}
        for session in members.keys() - self._owners.keys():
            self._owners[session] = self._owner_of(members[session][0])

    def _owner_of(self, pid: int) -> "Family | None":
        """For a process in a session that we did not open: by its ancestors, or else by its scratch home."""
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            ancestors = [parent.pid for parent in process.parents()]
            for ancestor in ancestors:
                if family := self._owners.get(os.getsid(ancestor)):
                    return family
            if os.getpid() in ancestors or sys.platform != "linux":
                clues = [process.environ().get("HOME", ""), process.cwd() * (os.getpid() in ancestors)]
                return next(
                    (f for f in self.families if any(Path(c).is_relative_to(f.folder) for c in clues)), None
                )
        return None


class Family:
    """The processes of one case."""

    def __init__(self, registry: Registry, folder: Path) -> None:
        self.folder = folder
        self._registry = registry
        self._children: list[Child] = []
        self._cpu_seconds: dict[int, float] = {}
        registry.families.append(self)

    def spawn(self, argv: Sequence[str], cwd: Path, env: Mapping[str, str]) -> Child:
        child = Child(argv, cwd, env)
        self._children.append(child)
        self._registry.adopt(child, self)
        return child

    def is_working(self, interval: float) -> bool:
        """Whether it wants a core now, or used a fair share of one since this was last asked."""
        used, runnable = 0.0, False
        for pid in self._registry.members(self, fresh=False):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                with process.oneshot():
                    total = sum(process.cpu_times()[:4])
                    runnable |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
                used += total - self._cpu_seconds.get(pid, 0)
                self._cpu_seconds[pid] = total
        return runnable or used > interval / 5

    async def end(self) -> None:
        while _kill(self._registry.members(self, fresh=True)):
            await asyncio.sleep(0.002)
        for child in self._children:
            child.close()
        self._registry.families.remove(self)


def _kill(pids: Sequence[int]) -> bool:
    """Whether any of them was there to be killed."""
    killed = False
    for pid in pids:
        with suppress(ProcessLookupError, PermissionError):
            os.kill(pid, signal.SIGKILL)
            killed = True
    return killed
