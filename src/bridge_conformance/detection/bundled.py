"""Looks in a bridge's own source for a variable that says where its CLI is."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from bridge_conformance.cases import Bridge
from bridge_conformance.engine.launch import anchored, search_path
from bridge_conformance.shipped import Cli

_ENDINGS = "(?:CODE_|CLI_)*(?:PATH|BIN|BINARY|EXE|EXECUTABLE|CLI|CMD|COMMAND)(?:_PATH)?"
_SOURCES = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh")
_MAX_FILES = 500
_MAX_BYTES = 4 * 2**20
_MAX_NAMES = 4


def path_variables(bridge: Bridge, cli: Cli) -> list[str]:
    """Such as CODEX_PATH or MY_CLAUDE_CLI_PATH. Only a trial can tell whether one works."""
    pattern = rf"\b(?:[A-Z]+_)*{cli.upper()}[A-Z]*_{_ENDINGS}\b"
    names = Counter(
        name for path in islice(_sources(bridge), _MAX_FILES) for name in re.findall(pattern, _text(path))
    )
    return [name for name, _ in names.most_common(_MAX_NAMES)]


def _sources(bridge: Bridge) -> Iterator[Path]:
    """The files that its command line names, and the packages that they start."""
    program, *arguments = anchored(bridge.description.launch, bridge.here, {})
    for word in (shutil.which(program, path=search_path()) or program, *arguments):
        if (script := Path(word)).is_absolute() and script.is_file():
            yield (script := script.resolve())
            for package in _packages(script):
                yield from _files_in(package)


def _packages(script: Path) -> Iterator[Path]:
    if script.suffix in (".js", ".mjs", ".cjs", ".ts"):
        yield from islice((folder for folder in script.parents if (folder / "package.json").is_file()), 1)
    for module in re.findall(r"(?m)^from (\w+)[\w.]* import", _text(script)):
        yield from script.parent.parent.glob(f"lib/python*/site-packages/{module}")


def _files_in(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if path.suffix in _SOURCES:
                yield path
            elif path.is_dir() and not (path.is_symlink() or path.name.startswith((".", "node_modules"))):
                yield from _files_in(path)


def _text(path: Path) -> str:
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
        return file.read(_MAX_BYTES)
    return ""
