"""`bridge-conformance fake`"""

import asyncio
import os
import tempfile
from pathlib import Path

import click
from msgspec import structs

from bridge_conformance.fakes.foreground import exit_as, run_against
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.shipped import one_release_each
from bridge_conformance.spec.scenario import find_scenario


@click.command()
@click.argument("scenario")
@click.argument("argv", metavar="-- CMD...", nargs=-1, required=True)
@click.option("--codex-version", metavar="V", help="The codex release to play.  [default: the newest]")
@click.option("--claude-version", metavar="V", help="The claude release to play.  [default: the newest]")
@click.option("--real-time", is_flag=True, help="Keep the waits of a recording.")
def command(
    scenario: str,
    argv: tuple[str, ...],
    codex_version: str | None,
    claude_version: str | None,
    real_time: bool,
) -> None:
    """Run CMD here with the fake CLIs first on PATH, and exit with its status.

    SCENARIO is a shipped name or a path. The CLIs have scratch state, are logged in, and see only
    the user config that the scenario gives.
    """
    found = find_scenario(scenario)
    cue = Cue(structs.replace(found, real_time=real_time or found.real_time))
    versions = one_release_each({"codex": codex_version, "claude": claude_version}, cue.scenario.until)
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as folder:
        status = asyncio.run(run_against(argv, os.environ, Path(folder), cue, versions, FakePlayer()))
    exit_as(status)
