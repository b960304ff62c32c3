"""Runs the product as a user would."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
SCRIPTS = Path(sys.executable).parent


def user_environment(**extra):
    """A PATH with only this virtual environment and the system's folders, and the test's scratch home."""
    return {"PATH": f"{SCRIPTS}:/usr/bin:/bin", "HOME": os.environ["HOME"], "LANG": "C.UTF-8", **extra}


def harness(*arguments, cwd=None, input="", env=None, timeout=900):
    return subprocess.run(
        [SCRIPTS / "bridge-conformance", *map(str, arguments)],
        cwd=cwd,
        input=input,
        env=user_environment(**(env or {})),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )


def write_yaml(path, data):
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    return path
