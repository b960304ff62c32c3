"""Finds the released CLIs that the user has installed."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bridge_conformance.errors import UsageError
from bridge_conformance.shipped import HOME_VARIABLES, Cli, releases, version_key
from bridge_conformance.text import shortened

PACKAGES: dict[Cli, str] = {"codex": "@openai/codex", "claude": "@anthropic-ai/claude-code"}
_VERSIONS = {"codex": rb"codex-cli (\d+\.\d+\.\d+)", "claude": rb"(\d+\.\d+\.\d+)\S* \(Claude Code\)"}


@dataclass(frozen=True)
class Installed:
    cli: Cli
    executable: Path
    version: str

    @property
    def nearest_fake(self) -> str:
        """The newest shipped release that is no newer than this one, or else the oldest."""
        shipped = releases(self.cli)
        return [shipped[0], *(v for v in shipped if version_key(v) <= version_key(self.version))][-1]


def install_line(cli: Cli) -> str:
    package = f"{PACKAGES[cli]}@{releases(cli)[-1]}"
    return f"{cli} is not on PATH; install it with: npm install --global {package}"


def find_installed(cli: Cli, path: Path | None = None) -> Installed | None:
    """The CLI at `path`, or else the one on PATH."""
    found = path or shutil.which(cli)
    if found is None:
        return None
    executable = Path(found).absolute()
    return Installed(cli, executable, version_of(cli, executable))


def version_of(cli: Cli, executable: Path, env: Mapping[str, str] | None = None) -> str:
    """Asked in a scratch home, unless an environment is given."""
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as home:
        env = env or {"PATH": os.environ.get("PATH", os.defpath), "HOME": home, HOME_VARIABLES[cli]: home}
        try:
            done = subprocess.run(
                [executable, "--version"], env=env, cwd=home, input=b"", capture_output=True, timeout=120
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise UsageError(f"cannot run {executable}: {error}") from None
    if version := re.search(_VERSIONS[cli], done.stdout):
        return version[1].decode()
    said = shortened((done.stdout + done.stderr).decode(errors="replace").strip())
    raise UsageError(f"{executable} does not look like {cli}: --version printed {said!r}")
