"""Runs a command with the recorder in front of the released CLIs."""

import asyncio
import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from bridge_conformance.fakes.foreground import run_in_foreground, tell_spared
from bridge_conformance.fakes.stage import Cue, Stage
from bridge_conformance.fakes.switchboard import switchboard
from bridge_conformance.fakes.venue import open_venue, path_without_clis
from bridge_conformance.recording.capture import Recorder
from bridge_conformance.shipped import CLIS, Cli, one_release_each
from bridge_conformance.spec.scenario import Scenario, Script, Step

_GRACE_SECONDS = 2  # for a CLI that is still running when the command has ended
_UNUSED = Scenario(turns=(Script(steps=(Step(empty=True),)),))


async def watch(
    argv: Sequence[str], executables: Mapping[Cli, Path], folder: Path, upstream: Cue | None
) -> tuple[int, Recorder]:
    """The command's status, and what was captured."""
    front, path = folder / "bin", os.environ.get("PATH", os.defpath)
    recorder = Recorder(executables, front, upstream is not None)
    versions = one_release_each({}, {})

    async def run(stage: Stage, env: Mapping[str, str]) -> tuple[int, Recorder]:
        for cli in set(CLIS) - executables.keys():
            (front / cli).unlink(missing_ok=True)
        status = await run_in_foreground(argv, env)
        deadline = time.monotonic() + _GRACE_SECONDS
        while any(call.ended is None for call in stage.calls) and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
        return status, recorder

    if upstream:
        async with open_venue(folder, upstream, versions, recorder) as venue:
            env = venue.environment({**os.environ, "PATH": path_without_clis(path, folder)})
            venue.stage.on_spare = tell_spared
            home = venue.stage.home
            (home / "tmp").mkdir()  # codex objects to a home inside its TMPDIR
            return await run(venue.stage, env | {"HOME": str(home), "TMPDIR": str(home / "tmp")})
    stage = Stage(folder / "home", versions, [Cue(_UNUSED)])
    async with switchboard(stage, recorder, front):
        return await run(stage, {**os.environ, "PATH": f"{front}{os.pathsep}{path}"})
