"""Runs a user's command in the foreground, on its own terminal and pipes, against our CLIs."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from bridge_conformance.errors import UsageError
from bridge_conformance.fakes.player import Player
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue, path_without_clis
from bridge_conformance.shipped import Cli
from bridge_conformance.text import printable


async def run_against(
    argv: Sequence[str],
    env: Mapping[str, str],
    folder: Path,
    cue: Cue,
    versions: Mapping[Cli, str],
    player: Player,
) -> int:
    path = path_without_clis(env.get("PATH", os.defpath), folder)
    async with open_venue(folder, cue, versions, player) as venue:
        venue.stage.on_spare = tell_spared
        return await run_in_foreground(argv, venue.environment({**env, "PATH": path}))


def tell_spared(path: Path) -> None:
    note = f"bridge-conformance: {path} exists, so the scenario's write is left out"
    print(printable(note), file=sys.stderr)


async def run_in_foreground(argv: Sequence[str], env: Mapping[str, str]) -> int:
    """The command's status. Signals sent to us go to it, so that we outlive it and clean up."""
    loop = asyncio.get_running_loop()
    try:
        child = await asyncio.create_subprocess_exec(*argv, env=env)
    except OSError as error:
        raise UsageError(f"cannot start {argv[0]}: {error.strerror}") from None

    def forward(number: int) -> None:
        # A terminal has sent Ctrl-C to the whole group already.
        if child.returncode is None and not (number == signal.SIGINT and _in_foreground_of_terminal()):
            child.send_signal(number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        loop.add_signal_handler(number, forward, number)
    return await child.wait()


def _in_foreground_of_terminal() -> bool:
    try:
        with Path("/dev/tty").open() as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False


def exit_as(status: int) -> NoReturn:
    """End as the command did, also if a signal killed it."""
    if status < 0:
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    sys.exit(status)
