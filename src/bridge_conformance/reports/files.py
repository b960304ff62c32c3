"""Writes reports to files."""

import json
from collections.abc import Sequence
from pathlib import Path

import msgspec

from bridge_conformance.errors import UsageError
from bridge_conformance.results import Report, Result


def as_json(results: Sequence[Result]) -> str:
    return json.dumps(msgspec.to_builtins(Report(results=tuple(results))), indent=1) + "\n"


def write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
