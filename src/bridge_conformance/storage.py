"""Writes a user's file whole, or leaves it as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bridge_conformance.errors import UsageError


def write_text(path: Path, text: str) -> None:
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            path.write_text(text, encoding="utf-8")
        else:
            _replace(path.resolve(), text)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(path, text) as draft:
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


@contextmanager
def draft_of(path: Path, text: str) -> Iterator[Path]:
    """The text on disk beside `path`, for the caller to move into place."""
    draft = path.with_name(f".bridge-conformance-{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)
