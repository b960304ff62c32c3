"""Turns `npx` and `uvx` launch lines into the programs that they would start.

The launcher runs once, with the user's own settings and network, and is made to say where the
program is instead of starting it. So no case downloads anything or sees a registry token.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from msgspec import structs

from bridge_conformance.cases import Bridge
from bridge_conformance.engine.launch import search_path
from bridge_conformance.errors import UsageError
from bridge_conformance.spec.description import Argv
from bridge_conformance.spec.placeholders import escape

_FETCH_SECONDS = 600
# Stands in for the shell that npx hands its command line to.
_TELLING_SHELL = '#!/bin/sh\nprintf \'\\0%s\\0%s\' "$PATH" "$2"\n'
_TELLING_PYTHON = "import os, sys; print('', os.path.dirname(sys.executable), os.getcwd(), sep='\\0', end='')"


def fetched(bridge: Bridge) -> Bridge:
    """The bridge with no launcher left in its command lines."""
    description = bridge.description

    def direct(words: Argv) -> Argv:
        return _direct(words, bridge.here)

    operations = {
        name: structs.replace(operation, command=operation.command and direct(operation.command))
        for name, operation in description.operations.items()
    }
    launch = {description.kind: direct(description.launch)}
    changed = structs.replace(
        description, **launch, operations=operations, setup=tuple(map(direct, description.setup))
    )
    return bridge if changed == description else replace(bridge, description=changed)


@cache
def _direct(words: Argv, here: Path) -> Argv:
    filled = [re.sub(r"(?<!\{)\{here\}", lambda _: escape(str(here)), word) for word in words]
    program = Path(words[0]).name if words else ""
    if program == "npx":
        return _from_npx(filled, here)
    for start in (("uvx",), ("uv", "tool", "run")):
        if (program, *words[1 : len(start)]) == start:
            return _from_uvx(filled[: len(start)], filled[len(start) :], here)
    if program == "uv" and "run" in words:
        return _from_uv_run(filled[: words.index("run") + 1], filled[words.index("run") + 1 :], here)
    return words


def _from_npx(words: Sequence[str], here: Path) -> Argv:
    """Install scripts would run with the user's home and tokens, so none is run.

    A package installed that way could be of no use to the user's own npx, so it goes to a cache of ours.
    """
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    with tempfile.TemporaryDirectory() as folder:
        shell = Path(folder, "sh")
        shell.write_text(_TELLING_SHELL)
        shell.chmod(0o755)
        options = ["--yes", "--ignore-scripts", f"--script-shell={shell}", "--no-update-notifier"]
        options += [f"--cache={cache_home / 'bridge-conformance/npm'}"]
        path, line = _output([words[0], *options, *words[1:]], here).split("\0")[-2:]
    program, *arguments = shlex.split(line)
    return (_located(program, path), *arguments)


def _from_uvx(launcher: Sequence[str], words: Sequence[str], here: Path) -> Argv:
    options, (tool, *arguments) = _options_and_command(launcher, words, here)
    if not any(option.partition("=")[0] == "--from" for option in options):
        options, tool = [*options, "--from", tool], re.split(r"[@\[=<>~!]", Path(tool).name)[0]
    scripts, _ = _python_folders([*launcher, *options], here)
    return (_located(tool, scripts), *arguments)


def _from_uv_run(launcher: Sequence[str], words: Sequence[str], here: Path) -> Argv:
    options, command = _options_and_command(launcher, words, here)
    if {"-m", "--module"} & {*options}:
        options, command = [o for o in options if o not in ("-m", "--module")], ["python", "-m", *command]
    elif command[0].endswith(".py"):
        options, command = [o for o in options if o not in ("-s", "--script")], ["python", *command]
    scripts, cwd = _python_folders([*launcher, *options], here)
    if not Path(scripts).is_dir():
        raise UsageError("`uv run --with` leaves no environment to start the bridge in; use `uvx --with`")
    arguments = [
        str(Path(cwd, w)) if w.endswith(".py") and Path(cwd, w).is_file() else w for w in command[1:]
    ]
    return (_located(command[0], scripts + os.pathsep + search_path()), *arguments)


def _options_and_command(
    launcher: Sequence[str], words: Sequence[str], here: Path
) -> tuple[list[str], list[str]]:
    """uv's own help says which of its options take a value."""
    pairs = re.findall(r"(?m)^ +(?:(-\w), )?(--[\w-]+) <", _output([*launcher, "--help"], here))
    valued, position = {name for pair in pairs for name in pair}, 0
    while position < len(words) and words[position].startswith("-"):
        position += 1 + (words[position] in valued)
    if position >= len(words):
        raise UsageError(f"`{shlex.join([*launcher, *words])}` names no program")
    return list(words[:position]), list(words[position:])


def _python_folders(launcher: Sequence[str], here: Path) -> list[str]:
    """The environment's scripts, and where the launcher starts them."""
    return _output([*launcher, "python", "-I", "-c", _TELLING_PYTHON], here).split("\0")[-2:]


def _located(program: str, path: str) -> str:
    if (found := shutil.which(program, path=path)) is None:
        raise UsageError(f"cannot start {program}: the package has no program of that name")
    return escape(found)


def _output(argv: Sequence[str], here: Path) -> str:
    env: Mapping[str, str] = os.environ | {"PATH": search_path()}
    try:
        done = subprocess.run(
            argv,
            cwd=here,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_FETCH_SECONDS,
        )
    except OSError as error:
        raise UsageError(f"cannot start {argv[0]}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise UsageError(f"{argv[0]} did not fetch the bridge within {_FETCH_SECONDS} s") from None
    if done.returncode or not ("\0" in done.stdout or argv[-1] == "--help"):
        raise UsageError(f"{argv[0]} could not fetch the bridge:\n{done.stderr.strip()[-1500:]}")
    return done.stdout
