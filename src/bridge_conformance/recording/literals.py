"""Finds the strings of JSON records where they lie in a stream, also in a record that is cut short.

A parser would not do: all bytes that are not redacted must stay as they were.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_RECORD = re.compile(r'^[ \t]*(?=\{\s*"|\[\s*[{"])', re.MULTILINE)
_TOKEN = re.compile(
    r'[ \t\r,]*+(?:"(?P<string>(?:[^"\\\n]++|\\.)*+)\\?(?:"(?P<colon>[ \t]*:)?)?'
    r"|(?P<open>[{\[])|(?P<close>[}\]])|(?P<number>-?\d[\d.eE+-]*+)|true|false|null|(?P<newline>\n))"
)
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(eq=False, slots=True)
class Node:
    """An object or an array."""

    parent: "Node | None"
    key: str  # under which it lies; an array's items take the array's
    fields: dict[str, str] = field(default_factory=dict)  # its strings

    def lineage(self) -> Iterator["Node"]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class Literal(NamedTuple):
    start: int
    end: int
    value: str
    key: str
    node: Node
    role: str  # "key", "string" or "number"


class Span(NamedTuple):
    start: int
    end: int
    literals: list[Literal] | None  # None for text between records


def spans(text: str) -> Iterator[Span]:
    done = 0
    while found := _RECORD.search(text, done):
        if found.end() > done:
            yield Span(done, found.end(), None)
        record = _record(text, found.end())
        yield record
        done = record.end
    if done < len(text):
        yield Span(done, len(text), None)


def _record(text: str, start: int) -> Span:
    literals: list[Literal] = []
    node: Node | None = None
    key, position, indented = "", start, text[start + 1] in "\r\n"
    while (token := _TOKEN.match(text, position)) and (indented or not token["newline"]):
        position, kind = token.end(), token.lastgroup
        if kind == "open":
            node = Node(node, key)
        elif node is None:
            break
        elif kind == "close":
            key, node = node.key, node.parent
            if node is None:
                break
        elif kind == "colon":
            key = _decoded(token["string"])
            literals.append(Literal(*token.span("string"), key, key, node, "key"))
        elif kind in ("string", "number"):
            value = node.fields[key] = _decoded(token[kind])
            literals.append(Literal(*token.span(kind), value, key, node, kind))
    return Span(start, position, literals)


def _decoded(spelling: str) -> str:
    if "\\" not in spelling:
        return spelling
    try:
        return str(json.loads(f'"{spelling}"', strict=False))
    except ValueError:
        return spelling


def spelled(value: str) -> str:
    """What stands between a JSON string's quotes."""
    text = json.dumps(value, ensure_ascii=False)[1:-1]
    return _SURROGATE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
