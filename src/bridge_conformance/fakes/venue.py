"""A scratch folder in which the CLIs are installed, logged in and configured as a scenario says."""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bridge_conformance.fakes.player import Player, dialect
from bridge_conformance.fakes.stage import Cue, Stage
from bridge_conformance.fakes.switchboard import switchboard
from bridge_conformance.shipped import CLIS, Cli

CLI_VARIABLES = ("ANTHROPIC_", "CLAUDE", "CODEX_", "OPENAI_")


@dataclass(frozen=True)
class Venue:
    stage: Stage
    executables: Path
    variables: dict[str, str]

    def environment(self, base: Mapping[str, str]) -> dict[str, str]:
        """`base` with our CLIs first on PATH, and their variables in place of the user's."""
        kept = {name: value for name, value in base.items() if not name.startswith(CLI_VARIABLES)}
        path = f"{self.executables}{os.pathsep}{base.get('PATH', os.defpath)}"
        return kept | self.variables | {"PATH": path}


@asynccontextmanager
async def open_venue(
    folder: Path, cue: Cue, versions: Mapping[Cli, str], player: Player
) -> AsyncIterator[Venue]:
    stage = Stage(folder / "home", versions, [cue])
    stage.home.mkdir(parents=True, exist_ok=True)
    async with switchboard(stage, player, folder / "bin"):
        variables = {
            name: value for cli in CLIS for name, value in dialect(cli).furnish(stage, cue.config).items()
        }
        yield Venue(stage, folder / "bin", variables)


def path_without_clis(path: str, scratch: Path) -> str:
    """A PATH on which no real CLI is found: a folder that holds one is mirrored without it."""
    folders = []
    for number, entry in enumerate(dict.fromkeys(filter(None, path.split(os.pathsep)))):
        folder = Path(entry).absolute()
        if any(os.path.lexists(folder / cli) for cli in CLIS):
            mirror = scratch / f"path-{number}"
            mirror.mkdir(parents=True)
            for program in folder.iterdir():
                if program.name not in CLIS:
                    (mirror / program.name).symlink_to(program)
            folder = mirror
        folders.append(str(folder))
    return os.pathsep.join(folders)
