"""Turns a YAML file into a typed value, with the file and line in every error.

The expected type decides how a scalar reads, so `1.10`, `no` and `8080` stay as typed where text
is expected, and a bare `{prompt}` is a placeholder and not a mapping.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec
from yaml import MappingNode, Node, ScalarNode, SequenceNode, YAMLError
from yaml.constructor import SafeConstructor

from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.spec.document import parse
from bridge_conformance.spec.placeholders import names_in

T = TypeVar("T")

_EXPECTED = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9]\d*)(\.\d+)?", re.IGNORECASE)


class Spec(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A mapping in one of our formats. A `ValueError` from `__post_init__` is reported with its line."""


class EachText:
    """`Annotated` marker: a check for every string in the value, which raises `ValueError`."""

    def __init__(self, check: Callable[[str], object]) -> None:
        self.check = check


def placeholders(*known: str) -> EachText:
    def check(text: str) -> None:
        for name in names_in(text):
            if name not in known and re.sub(r"\..*", ".*", name) not in known:
                raise ValueError(
                    f"unknown placeholder {{{name}}} (write {{{{{name}}}}} for the literal text); "
                    + suggestion(name, known)
                )

    return EachText(check)


def matching(pattern: str, problem: str) -> EachText:
    def check(text: str) -> None:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} {problem}")

    return EachText(check)


Regex = Annotated[str, EachText(re.compile)]
Version = Annotated[str, matching(r"\d+(\.\d+)*", "is not a version such as 0.153.3")]


def read(path: Path, kind: type[T]) -> T:
    try:
        return cast(T, _convert(parse(path), kind, ()))
    except _Misfit as misfit:
        raise UsageError(f"{path}:{misfit.line}: {misfit}") from None
    except RecursionError:
        raise UsageError(f"{path}:1: its aliases nest too deeply") from None


class _Misfit(Exception):
    def __init__(self, node: Node, problem: str) -> None:
        super().__init__(problem)
        self.line = node.start_mark.line + 1


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    try:
        yield
    except (re.error, OverflowError) as error:
        raise _Misfit(node, f"not a valid regular expression: {error}") from None
    except (ValueError, YAMLError) as error:
        raise _Misfit(node, str(error)) from None


def _convert(node: Node, kind: Any, checks: tuple[EachText, ...]) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        own = tuple(marker for marker in arguments[1:] if isinstance(marker, EachText))
        value = _convert(node, arguments[0], checks + own)
        with _blaming(node):
            return msgspec.convert(value, kind) if isinstance(value, int | float) else value
    if origin in (Union, UnionType):
        return _convert(node, _best_member(node, arguments), checks)
    if kind is NoneType:
        return None
    node = _as_placeholder(node) if _shape(kind) is ScalarNode or kind is Any else node
    if kind is Any:
        return _untyped(node, checks)
    if origin is tuple:
        return tuple(_convert(item, arguments[0], checks) for item in _items(node, arguments[0]))
    if origin is dict:
        return {
            _convert(key, arguments[0], checks): _convert(value, arguments[1], checks)
            for key, value in _entries(node).values()
        }
    if _shape(kind) is MappingNode:
        return _struct(node, kind, checks)
    return _scalar(node, kind, checks)


def _shape(kind: Any) -> type[Node]:
    origin = get_origin(kind)
    if origin is Annotated:
        return _shape(get_args(kind)[0])
    if origin is tuple:
        return SequenceNode
    is_struct = origin is None and isinstance(kind, type) and issubclass(kind, msgspec.Struct)
    return MappingNode if origin is dict or is_struct else ScalarNode


def _is_null(node: Node) -> bool:
    return node.tag.endswith(":null")


def _best_member(node: Node, members: tuple[Any, ...]) -> Any:
    if _is_null(node) and NoneType in members:
        return NoneType
    members = tuple(member for member in members if member is not NoneType)
    fitting = [member for member in members if isinstance(_as_placeholder(node), _shape(member))]
    for member in fitting[:-1]:
        try:
            _convert(node, member, ())
        except _Misfit:
            continue
        return member
    return fitting[-1] if fitting else members[0]


def _as_placeholder(node: Node) -> Node:
    """YAML reads a bare `{prompt}` as a mapping with one key and no value."""
    if isinstance(node, MappingNode) and node.flow_style and len(node.value) == 1:
        key, value = node.value[0]
        if isinstance(key, ScalarNode) and _is_null(value) and not value.value:
            return ScalarNode("tag:yaml.org,2002:str", f"{{{key.value}}}", node.start_mark, node.end_mark)
    return node


def _items(node: Node, item_kind: Any) -> list[Node]:
    if isinstance(node, SequenceNode):
        return cast(list[Node], node.value)
    if _is_null(node):
        return []
    if isinstance(node, ScalarNode) and _shape(item_kind) is ScalarNode:
        return [node]
    raise _Misfit(node, "expected a list, with '- ' before each entry")


def _entries(node: Node) -> dict[str, tuple[Node, Node]]:
    if _is_null(node):
        return {}
    if not isinstance(node, MappingNode):
        raise _Misfit(node, "expected a mapping of 'key: value' lines")
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        key = _as_placeholder(key)
        if not isinstance(key, ScalarNode):
            raise _Misfit(key, "a key must be text; put quotes around text that holds braces")
        if key.tag.endswith(":merge"):
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                merged = _entries(source) | merged
        elif key.value in own:
            first_line = own[key.value][0].start_mark.line + 1
            raise _Misfit(key, f"duplicate key {key.value!r}, first given on line {first_line}")
        else:
            own[key.value] = (key, value)
    return merged | own


@cache
def _fields(kind: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _struct(node: Node, kind: type[msgspec.Struct], checks: tuple[EachText, ...]) -> msgspec.Struct:
    fields = _fields(kind)
    values: dict[str, Any] = {}
    for name, (key, value) in _entries(node).items():
        field = fields.get(name.lower())
        if field is None:
            raise _Misfit(key, f"unknown key {name!r}; {suggestion(name, fields)}")
        if field.name in values:
            raise _Misfit(key, f"duplicate key {name!r}")
        values[field.name] = _convert(value, field.type, checks)
    for name, field in fields.items():
        if field.required and field.name not in values:
            raise _Misfit(node, f"the key {name!r} is missing")
    with _blaming(node):
        return kind(**values)


def _untyped(node: Node, checks: tuple[EachText, ...]) -> Any:
    """Free-form data reads as JSON would, so `on`, `no`, `010` and dates stay text."""
    if isinstance(node, MappingNode):
        return _convert(node, dict[str, Any], checks)
    if isinstance(node, SequenceNode):
        return [_convert(item, Any, checks) for item in node.value]
    if _is_null(node):
        return None
    if not node.tag.endswith(":str") and _JSON_SCALAR.fullmatch(node.value):
        with _blaming(node):
            return msgspec.json.decode(node.value.lower())
    return _scalar(node, str, checks)


def _scalar(node: Node, kind: Any, checks: tuple[EachText, ...]) -> Any:
    choices = get_args(kind) if get_origin(kind) is Literal else ()
    expected = f"one of: {', '.join(map(str, choices))}" if choices else _EXPECTED[kind]
    if not isinstance(node, ScalarNode):
        found = "list" if isinstance(node, SequenceNode) else "mapping"
        raise _Misfit(node, f"expected {expected}, not a {found}")
    text: str = node.value
    if _is_null(node) and not text:
        raise _Misfit(node, f"the value is missing; expected {expected}")
    if choices:
        by_name = {str(choice).lower(): choice for choice in choices}
        if text.lower() not in by_name:
            raise _Misfit(node, f"unknown value {text!r}; {suggestion(text, map(str, choices))}")
        return by_name[text.lower()]
    if kind is str:
        with _blaming(node):
            for marker in checks:
                marker.check(text)
        return text
    try:
        if kind is bool:
            return SafeConstructor.bool_values[text.lower()]
        return kind(text)
    except (KeyError, ValueError):
        raise _Misfit(node, f"expected {expected}, not {text!r}") from None


def error_at(path: Path, word: str, problem: str) -> UsageError:
    """An error for a name that proved wrong only beside other files, on the line that first has it."""
    having = [node for node in _scalars(parse(path)) if word.lower() in node.value.lower()]
    best = min(having, key=lambda node: len(node.value) != len(word), default=None)
    return UsageError(f"{path}:{best.start_mark.line + 1 if best else 1}: {problem}")


def _scalars(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for child in node.value if isinstance(node, SequenceNode) else chain(*node.value):
            yield from _scalars(child)
