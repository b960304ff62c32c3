"""Writes a recording's files: whole or not at all, and never over another unasked."""

import os
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from bridge_conformance.errors import UsageError
from bridge_conformance.spec.scenario import shipped_scenarios
from bridge_conformance.storage import draft_of


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


def _sequence(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    flat = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _sequence)


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def check_target(path: Path, force: bool) -> None:
    """Before the command runs, so that no quota is spent on a recording that cannot be kept."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"{path}: the name of a scenario's file must end in .yaml")
    if path.is_dir():
        raise UsageError(f"{path} is a folder")
    if os.path.lexists(path) and not force:
        raise UsageError(f"{path} exists; choose another name, or replace it with --force")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def is_shipped_name(path: Path) -> bool:
    return path.stem in shipped_scenarios()


def write(path: Path, text: str, force: bool, check: Callable[[Path], object]) -> Path:
    """The path written, which has a number added if another file has taken the name meanwhile."""
    with draft_of(path, text) as draft:
        check(draft)
        return draft.replace(path if force else _claim(path))


def _claim(path: Path) -> Path:
    numbers, free = count(2), path
    while True:
        try:
            free.touch(exist_ok=False)
        except FileExistsError:
            free = path.with_stem(f"{path.stem}-{next(numbers)}")
        else:
            return free
