"""`{name}` substitution: only known names, only once, and `{{name}}` for the literal."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

_NAME = r"[a-z][a-z_]*(?:\.[a-z_]+)?"
_PLACEHOLDER = re.compile(rf"\{{(\{{{_NAME}\}})\}}|\{{({_NAME})\}}")


def names_in(value: object) -> Iterator[str]:
    """The placeholders in a string, or anywhere in nested lists and mappings."""
    if isinstance(value, str):
        yield from (name for _, name in _PLACEHOLDER.findall(value) if name)
    elif isinstance(value, Mapping):
        yield from names_in(list(value.items()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from names_in(item)


def fill_text(text: str, values: Mapping[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda match: match[1] or str(values[match[2]]), text)


def fill(value: Any, values: Mapping[str, object]) -> Any:
    """Substitute through nested data. Alone in a string, a placeholder keeps its type."""
    if isinstance(value, str):
        alone = _PLACEHOLDER.fullmatch(value)
        return values[alone[2]] if alone and alone[2] else fill_text(value, values)
    if isinstance(value, Mapping):
        return {fill_text(key, values): fill(item, values) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [fill(item, values) for item in value]
    return value


def escape(text: str) -> str:
    """The template that fills to exactly `text`."""
    return re.sub(rf"\{{{_NAME}\}}", r"{\g<0>}", text)
