"""A subcommand that needs no model: it reads or changes the config, and gives what to print."""

import json
from dataclasses import dataclass

from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.release import Release
from bridge_conformance.fakes.claude.settings import Home, Settings
from bridge_conformance.fakes.process import Exit


@dataclass(frozen=True)
class Errand:
    release: Release
    args: Arguments
    home: Home
    settings: Settings


class Failed(Exit):
    """An errand fails after it has printed something."""

    def __init__(self, stdout: str, stderr: str = "") -> None:
        super().__init__(1, stderr)
        self.stdout = stdout


def indented(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
