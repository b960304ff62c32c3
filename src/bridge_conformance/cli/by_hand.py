"""What fake_clis/codex and fake_clis/claude run when someone starts them by hand."""

import asyncio
import os
import tempfile
from pathlib import Path

import click

from bridge_conformance.errors import UsageError
from bridge_conformance.fakes.foreground import exit_as, run_against
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.shipped import CLIS, one_release_each
from bridge_conformance.spec.scenario import find_scenario

SCENARIO = "BRIDGE_CONFORMANCE_SCENARIO"
STATE = "BRIDGE_CONFORMANCE_STATE"


@click.command(context_settings={"allow_interspersed_args": False}, add_help_option=False)
@click.argument("argv", nargs=-1, required=True)
def command(argv: tuple[str, ...]) -> None:
    if not os.environ.get(SCENARIO):
        raise UsageError(
            f"this is a fake {argv[0]}; name a scenario for it to play, such as {SCENARIO}=answer"
        )
    cue = Cue(find_scenario(os.environ[SCENARIO]))
    wishes = {cli: os.environ.get(f"BRIDGE_CONFORMANCE_{cli.upper()}_VERSION") for cli in CLIS}
    versions = one_release_each(wishes, cue.scenario.until)
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as folder:
        Path(folder, "home").symlink_to(_lasting_home())
        status = asyncio.run(run_against(argv, os.environ, Path(folder), cue, versions, FakePlayer()))
    exit_as(status)


def _lasting_home() -> Path:
    """Threads outlast the process, so that a later call can resume one."""
    state = Path(os.environ.get(STATE) or Path(tempfile.gettempdir(), f"bridge-conformance.{os.getuid()}"))
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    if state.stat().st_uid != os.getuid():
        raise UsageError(f"{state} belongs to another user; set {STATE} to a folder of your own")
    home = state.absolute() / "fake-home"
    home.mkdir(exist_ok=True)
    return home
