"""Parses one YAML file into nodes, within limits that keep a hostile file cheap to refuse."""

from pathlib import Path
from typing import Any

import yaml

from bridge_conformance.errors import UsageError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 500_000  # with aliases expanded


def parse(path: Path) -> yaml.Node:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(source) > MAX_BYTES:
        raise UsageError(f"{path}:1: the file is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        _check_limits(path, source)
        root: yaml.Node | None = yaml.compose(source, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        raise UsageError(_syntax_message(path, source, error)) from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise UsageError(f"{path}:{line}: not UTF-8 text ({error.reason}); save the file as UTF-8") from None
    if root is None:
        raise UsageError(f"{path}:1: the file is empty")
    return root


def _check_limits(path: Path, source: bytes) -> None:
    """Walk the events first: composing recurses in C, and an alias hides what it repeats."""
    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(source, yaml.CSafeLoader):
        problem = None
        if isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 1)
            if any(anchor == event.anchor for anchor, _ in opened):
                problem = f"the alias *{event.anchor} contains itself"
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 256
            values += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        if len(opened) > MAX_DEPTH:
            problem = f"nested deeper than the limit of {MAX_DEPTH} levels"
        elif values > MAX_VALUES:
            problem = f"more than the limit of {MAX_VALUES:,} values, with aliases expanded"
        if problem:
            raise UsageError(f"{path}:{_line(event.start_mark)}: {problem}")


def _syntax_message(path: Path, source: bytes, error: yaml.MarkedYAMLError) -> str:
    line = _line(error.problem_mark)
    message = f"{path}:{line}: not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" ({error.context} from line {_line(error.context_mark)})"
    text = b"".join(source.splitlines()[line - 1 : line])
    if b"\t" in text:
        return f"{message}; indent with spaces, not tabs"
    if text.startswith(b"```"):
        return f"{message}; remove the Markdown fence around the YAML"
    if ":\xa0".encode() in source:
        return f"{message}; a no-break space follows a colon, where YAML needs a plain one"
    if b"{" in text or text.count(b": ") > 1:
        return f"{message}; put quotes around text that holds braces or a colon"
    return message


def _line(mark: Any) -> int:
    return int(mark.line) + 1
