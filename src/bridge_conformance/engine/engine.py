"""Turns a case into a trace, in scratch folders and with nothing left behind."""

import asyncio
import os
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bridge_conformance.cases import Case
from bridge_conformance.drivers.base import Driver, Spawn
from bridge_conformance.drivers.command import CommandDriver
from bridge_conformance.drivers.mcp import McpDriver
from bridge_conformance.engine.caller import Caller
from bridge_conformance.engine.launch import carry_version_files, inherited_environment, search_path
from bridge_conformance.engine.processes import Family, Registry
from bridge_conformance.engine.site import Obstacle, Site
from bridge_conformance.engine.slots import Slots
from bridge_conformance.engine.values import case_values
from bridge_conformance.engine.watchdog import Watchdog
from bridge_conformance.engine.workspace import build_template
from bridge_conformance.fakes.player import Player
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue, path_without_clis
from bridge_conformance.shipped import one_release_each
from bridge_conformance.trace import Trace

# A second look at a case that may have failed only because the machine was slow.
_CAREFUL_PATIENCE_FACTOR = 4
_EXTRA_TIMEOUT = (0, 3, 15)  # by degree of care


@dataclass(frozen=True)
class Engine:
    root: Path
    player: Player
    registry: Registry
    slots: Slots
    env: dict[str, str]
    keep: bool

    async def run(self, case: Case, in_doubt: Callable[[Trace, int], bool] = lambda *_: False) -> Trace:
        """While its trace is in doubt, the case runs again with more care, ahead of the queue."""
        async with self.slots.open:
            care = 0
            while in_doubt(trace := await self._attempt(case, care), care):
                care += 1
            return trace

    async def _attempt(self, case: Case, care: int) -> Trace:
        """With `care` of 1 or 2, the case starts alone and gets more time."""
        async with self.slots.turn(alone=care > 0) as on_idle:
            folder = Path(tempfile.mkdtemp(prefix="case-", dir=self.root))
            try:
                return await self._run_in(folder, case, care, on_idle)
            finally:
                if not self.keep:
                    shutil.rmtree(folder, ignore_errors=True)

    async def _run_in(self, folder: Path, case: Case, care: int, on_idle: Callable[[], None]) -> Trace:
        started, obstacle = time.monotonic(), None
        values = case_values(case, folder, _EXTRA_TIMEOUT[care])
        self._lay_out(folder, case)
        versions = one_release_each({}, {}) | {case.cli: case.version}
        async with open_venue(folder, Cue(case.judged.scenario), versions, self.player) as venue:
            stage, family = venue.stage, Family(self.registry, folder)
            stage.bounds = folder
            env = venue.environment(self.env) | {"HOME": values["home"], "TMPDIR": str(folder / "tmp")}
            site = Site(case, folder, family, env)
            driver = _driver(case, site.spawn)
            patience = case.bridge.description.patience * (_CAREFUL_PATIENCE_FACTOR if care else 1)
            caller = Caller(site, stage, driver, Watchdog(stage, family, patience, on_idle), values)
            try:
                await caller.start()
                await caller.make_calls()
            except Obstacle as error:
                obstacle = str(error)
            finally:
                ended = time.monotonic()
                await family.end()
        return Trace(
            case=case,
            folder=str(folder),
            started=started,
            ended=ended,
            exchanges=tuple(caller.exchanges),
            calls=tuple(stage.calls),
            wire=driver.wire,
            strays=tuple(stage.strays),
            errors=tuple(stage.errors),
            obstacle=obstacle,
        )

    def _lay_out(self, folder: Path, case: Case) -> None:
        (folder / "tmp").mkdir()
        carry_version_files(case.bridge.here, folder)
        if not (template := self.root / f"template-{case.subject}").exists():
            build_template(template, case.subject)
        shutil.copytree(template, folder / "workspace", copy_function=shutil.copyfile)
        if any("workspace" in ask.options for ask in case.asks):
            shutil.copytree(template, folder / "other-workspace", copy_function=shutil.copyfile)


@asynccontextmanager
async def open_engine(player: Player, jobs: int | None = None, keep: bool = False) -> AsyncIterator[Engine]:
    """Only for a process of its own: it adopts orphans, and on leaving kills all its descendants."""
    root = Path(tempfile.mkdtemp(prefix="bridge-conformance-")).resolve()
    registry = Registry()
    try:
        build_template(root / "template-small")
        env = inherited_environment() | {"PATH": path_without_clis(search_path(), root)}
        yield Engine(root, player, registry, Slots(jobs), env, keep)
    finally:
        await asyncio.shield(registry.end_all())
        if not keep:
            _remove(root)


def _driver(case: Case, spawn: Spawn) -> Driver:
    if case.bridge.description.kind == "http":
        from bridge_conformance.drivers.http import HttpDriver

        return HttpDriver(case, spawn)
    return (McpDriver if case.bridge.description.kind == "mcp" else CommandDriver)(case, spawn)


def _remove(root: Path) -> None:
    """Also the folders that a bridge has made read-only."""
    for parent, folders, _ in os.walk(root):
        for folder in (Path(parent, name) for name in folders):
            if not folder.is_symlink():
                folder.chmod(0o700)
    shutil.rmtree(root, ignore_errors=True)
