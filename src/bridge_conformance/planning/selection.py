"""Narrows a plan: by `-k`, and to one shard."""

import ast
import re
from collections.abc import Callable, Sequence

from bridge_conformance.errors import UsageError
from bridge_conformance.planning.items import Item

_WORD = re.compile(r"[^\s()]+")
_MAX_EXPRESSION = 10_000


def matching(items: Sequence[Item], expression: str) -> list[Item]:
    """The items that the expression selects, and their controls, which run even if nothing else applies."""
    selects = _compiled(expression) if expression.strip() else lambda item: True
    chosen = {kept for item in items if selects(item) for kept in (item, *item.gates)}
    if not chosen:
        raise UsageError(f"-k {expression!r} selects nothing; `bridge-conformance list` shows the ids")
    targets = {(item.bridge, item.cli) for item in chosen} - {(i.bridge, i.cli) for i in chosen if i.case}
    chosen |= {item for item in items if item.case and not item.gate and (item.bridge, item.cli) in targets}
    return [item for item in items if item in chosen]


def parse_shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UsageError(f"bad shard {text!r}: expected I/N with I from 1 to N, such as 2/3")
    return int(match[1]), int(match[2])


def shard(items: Sequence[Item], index: int, count: int) -> list[Item]:
    """Shard `index` of `count`, from 1. Items that share a case stay together."""
    units = {unit: number for number, unit in enumerate(dict.fromkeys(item.case or item for item in items))}
    return [item for item in items if units[item.case or item] % count == index - 1]


def _compiled(expression: str) -> Callable[[Item], bool]:
    """pytest's syntax: words joined by `and`, `or`, `not` and brackets."""

    def as_python(word: re.Match[str]) -> str:
        return word[0] if word[0] in ("and", "or", "not") else f"({word[0].lower()!r})"

    invalid = UsageError(f"-k {expression[:200]!r} is not words joined by and, or, not and brackets")
    try:
        tree = ast.parse(_WORD.sub(as_python, " ".join(expression.split())), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise invalid from None
    if len(expression) > _MAX_EXPRESSION or any(isinstance(n, ast.Call | ast.Tuple) for n in ast.walk(tree)):
        raise invalid
    return lambda item: _holds(tree, item)


def _holds(node: ast.expr, item: Item) -> bool:
    if isinstance(node, ast.BoolOp):
        return (all if isinstance(node.op, ast.And) else any)(_holds(value, item) for value in node.values)
    if isinstance(node, ast.UnaryOp):
        return not _holds(node.operand, item)
    word = ast.literal_eval(node)
    names = [item.id] if "[" in word else [item.guarantee.id, item.scenario]
    return any(word in name.lower() for name in names)
