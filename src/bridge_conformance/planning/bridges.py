"""Finds descriptions by path or by shipped name, and refuses those that could not work."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bridge_conformance.cases import Bridge
from bridge_conformance.engine.launch import anchored, search_path
from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.planning.catalogue import Catalogue
from bridge_conformance.shipped import CATALOG, CLIS, DRIVERS, choose_releases
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.placeholders import fill_text, names_in
from bridge_conformance.spec.reader import error_at, read

DEFAULT_FILE = "bridge.yaml"
_SHIPPED = CATALOG / "bridges"
# Runs none of the module's code, for this happens outside a case's isolation.
_FIND_MODULE = "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1].split('.')[0]))"


def shipped_bridges() -> dict[str, list[Path]]:
    """A file's stem names that description, and a folder's name all those in it."""
    files = sorted(_SHIPPED.rglob("*.yaml"), key=lambda path: path.stem)
    folders = {
        p.parent.name: [f for f in files if f.parent == p.parent] for p in files if p.parent != _SHIPPED
    }
    return dict(sorted(({path.stem: [path] for path in files} | folders).items()))


def find_bridges(name: str) -> list[Bridge]:
    path, shipped = Path(name), shipped_bridges()
    if name in shipped and not path.is_file():
        # A shipped description means the bridge that is installed where the user stands.
        return [Bridge(read(file, Description), Path.cwd(), (file.stem,), file) for file in shipped[name]]
    if name == DEFAULT_FILE and not path.exists():
        raise UsageError(
            f"there is no {DEFAULT_FILE} here. Name a description, give the bridge's command after --, "
            "or try: bridge-conformance run reference"
        )
    if not (path.exists() or "/" in name or path.suffix.lower() in (".yaml", ".yml")):
        raise UsageError(f"there is no file or shipped bridge {name!r}; {suggestion(name, shipped)}")
    return [read_bridge(path / DEFAULT_FILE if path.is_dir() else path)]


def read_bridge(path: Path) -> Bridge:
    return Bridge(read(path, Description), path.absolute().parent, (str(path),), path)


def vet(bridge: Bridge, catalogue: Catalogue) -> None:
    for word, problem in _problems(bridge, catalogue):
        raise error_in(bridge, word, problem)


def error_in(bridge: Bridge, word: str, problem: str) -> UsageError:
    """On the line that has the word, if the description is a file."""
    return error_at(bridge.path, word, problem) if bridge.path else UsageError(problem)


def _problems(bridge: Bridge, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    description = bridge.description
    for name, operation in description.operations.items():
        if name not in (known := catalogue.operations):
            yield name, f"no guarantee calls an operation {name!r}; {suggestion(name, known)}"
        poll = operation.poll
        for request in filter(None, (operation, poll, poll and poll.then, operation.cancel)):
            if misfit := description.misfit(request):
                yield name, f"in the operation {name!r}, {misfit}"
    for claim, operations in description.claimed().items():
        if claim not in catalogue.claims:
            yield claim, f"unknown claim {claim!r}; {suggestion(claim, catalogue.claims)}"
        for name in set(operations) - description.operations.keys():
            yield name, f"the claim {claim!r} names {name!r}, which is not under 'operations'"
    for cli, versions in description.versions.items():
        for version in versions:
            try:
                choose_releases(cli, version)
            except UsageError as error:
                yield version, str(error)
    if description.kind == "http" and "port" not in description.features():
        yield "http", "an http bridge must be told its port: put {port} in its command line, env or files"
    commands = (operation.command or () for operation in description.operations.values())
    for words in (description.launch, *description.setup, *commands):
        if len(words) == 1 and " " in words[0] and not _is_file(bridge, words[0]):
            yield words[0], f"no shell splits {words[0]!r}; write it as a list, with a comma between words"


def _is_file(bridge: Bridge, word: str) -> bool:
    is_written = word.removeprefix("./") in bridge.description.files
    return is_written or os.path.exists(bridge.here / word.replace("{here}", "."))  # noqa: PTH110


def ensure_startable(bridge: Bridge) -> None:
    """One message now, rather than one for each case."""
    install = bridge.description.install
    for key, lack in _lacks(bridge):
        problem = f"{lack}. To install {bridge.name}: {install}" if install else lack
        if bridge.path and not bridge.path.is_relative_to(_SHIPPED):
            raise error_at(bridge.path, key, problem)
        raise UsageError(problem)


def _lacks(bridge: Bridge) -> Iterator[tuple[str, str]]:
    """What is not installed, with the key that asks for it."""
    requires = bridge.description.requires
    programs = [(bridge.description.kind, program) for program in _own_program(bridge)]
    for key, program in [*programs, *(("requires", program) for program in requires.programs)]:
        if not shutil.which(program, path=search_path()):
            why = "it is not executable" if os.path.isfile(program) else "there is no such program"  # noqa: PTH113
            yield key, f"cannot start {program}: {why}"
    for name in requires.files:
        if not os.path.exists(bridge.here / name):  # noqa: PTH110
            yield "requires", f"there is no {name} in {bridge.here}"
    for module in requires.modules:
        python = shutil.which("python3", path=search_path()) or sys.executable
        if subprocess.run([python, "-c", _FIND_MODULE, module], capture_output=True).returncode:
            yield "requires", f"{python} has no module {module}"


def _own_program(bridge: Bridge) -> Iterator[str]:
    """The program that starts the bridge, unless only a case can tell where it is."""
    description = bridge.description
    known = {"here": bridge.here, "python": sys.executable, "drivers": DRIVERS}
    word = anchored(description.launch, bridge.here, description.files)[0]
    made_later = (
        description.setup or word.removeprefix("./") in description.files or "PATH" in description.env
    )
    if not (made_later or word in CLIS) and set(names_in(word)) <= known.keys():
        yield fill_text(word, known)
