"""Which released CLIs the `real` tests use, and where they lie. Run it to install them."""

import os
import platform
import subprocess
import sys
from pathlib import Path

from bridge_conformance.shipped import CLIS, choose_releases
from bridge_conformance.upstream.installed import PACKAGES

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
FOLDER = Path(os.environ.get("BRIDGE_CONFORMANCE_CLIS") or CACHE / "bridge-conformance/clis").absolute()
NPM_OPTIONS = ("--ignore-scripts", "--no-audit", "--no-fund")


def chosen(cli):
    return choose_releases(cli, "all" if os.environ.get("RELEASES") == "all" else None)


def executable(cli, version):
    modules = FOLDER / f"{cli}-{version}" / "node_modules"
    if cli == "codex":
        return modules / ".bin/codex"
    # Only an install script would link this binary into .bin, and we run none.
    machine = "x64" if platform.machine() == "x86_64" else "arm64"
    return modules / f"{PACKAGES[cli]}-{sys.platform}-{machine}/claude"


def ensure(cli, version, env=None):
    """Its executable, installed first if need be."""
    if not executable(cli, version).exists():
        prefix, package = FOLDER / f"{cli}-{version}", f"{PACKAGES[cli]}@{version}"
        subprocess.run(["npm", "install", *NPM_OPTIONS, "--prefix", prefix, package], env=env, check=True)
    return executable(cli, version)


if __name__ == "__main__":
    for cli in CLIS:
        for version in chosen(cli):
            ensure(cli, version)
