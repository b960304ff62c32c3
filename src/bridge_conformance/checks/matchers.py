"""How a guarantee says what a fact should be: a value, a list of values to choose from, or operators."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from bridge_conformance.checks.fact import Each
from bridge_conformance.errors import suggestion
from bridge_conformance.replies import as_text
from bridge_conformance.text import quoted

_JSON_ESCAPES = re.compile(r'(?:\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+')


@dataclass(frozen=True)
class Operator:
    takes: tuple[type, ...]
    fits: Callable[[Any, Any], bool]  # of the actual value and the operand
    words: Callable[[Any], str]


def fits(actual: Any, matcher: Any) -> bool:
    if isinstance(matcher, dict):
        return all(
            all(OPERATORS[name].fits(value, operand) for value in _values(actual, name))
            for name, operand in matcher.items()
        )
    if isinstance(actual, Each):
        return all(fits(value, matcher) for value in actual)
    return bool(actual in matcher if isinstance(matcher, list) else actual == matcher)


def _values(actual: Any, operator: str) -> list[Any]:
    """`any` and `exactly` look at the values together; the others look at each in turn."""
    values = actual if isinstance(actual, Each) else [actual]
    return [values] if operator in ("any", "exactly") else values


def words(matcher: Any) -> str:
    if isinstance(matcher, dict):
        return " and ".join(OPERATORS[name].words(operand) for name, operand in matcher.items())
    return " or ".join(map(quoted, matcher if isinstance(matcher, list) else [matcher]))


def literals(matcher: Any) -> list[Any]:
    """The values that a fact is compared with as a whole."""
    if isinstance(matcher, dict):
        return [value for name in ("not", "any") if name in matcher for value in literals(matcher[name])]
    return matcher if isinstance(matcher, list) else [matcher]


def problems(matcher: Any) -> Iterator[tuple[str, str]]:
    """Each word that makes a matcher invalid, and why."""
    for name, operand in matcher.items() if isinstance(matcher, dict) else ():
        if name not in OPERATORS:
            yield name, f"unknown matcher {name!r}; {suggestion(name, OPERATORS)}"
        elif not isinstance(operand, OPERATORS[name].takes):
            yield name, f"{name!r} cannot take {quoted(operand)}"
        elif name == "matches":
            try:
                re.compile(str(operand))
            except (re.error, OverflowError) as error:
                yield str(operand), f"not a valid regular expression: {error}"
        elif name != "schema":
            yield from problems(operand)


def _carries(actual: Any, text: Any) -> bool:
    """Also in a JSON string, or in one inside another: an encoding that loses nothing is no damage."""
    found = as_text(actual)
    for _ in range(2):
        if str(text) in found:
            return True
        found = _JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), found)
    return str(text) in found


def _at_most(smaller: Any, larger: Any) -> bool:
    return isinstance(smaller, int | float) and isinstance(larger, int | float) and smaller <= larger


def _fits_schema(value: Any, schema: Any) -> bool:
    import jsonschema
    from referencing import Registry

    validator = jsonschema.validators.validator_for(schema)
    return bool(validator(schema, registry=Registry()).is_valid(value))  # an empty registry fetches nothing


_TEXT, _NUMBER = (str, int), (int, float, str)  # a placeholder can stand for a number
OPERATORS = {
    "not": Operator((object,), lambda a, m: not fits(a, m), lambda m: f"anything but {words(m)}"),
    "any": Operator((object,), lambda a, m: any(fits(v, m) for v in a), words),
    "contains": Operator(_TEXT, lambda a, t: str(t) in as_text(a), lambda t: f"it to contain {quoted(t)}"),
    "carries": Operator(_TEXT, _carries, lambda t: f"it to carry {quoted(t)} unchanged"),
    "lacks": Operator(_TEXT, lambda a, t: str(t) not in as_text(a), lambda t: f"it to lack {quoted(t)}"),
    "matches": Operator((str,), lambda a, r: bool(re.search(r, as_text(a))), lambda r: f"it to match /{r}/"),
    "empty": Operator((bool,), lambda a, empty: bool(a) != empty, lambda empty: "none" if empty else "some"),
    "at_least": Operator(_NUMBER, lambda a, n: _at_most(n, a), lambda n: f"at least {n}"),
    "at_most": Operator(_NUMBER, _at_most, lambda n: f"at most {n}"),
    "includes": Operator(
        (list, str), lambda a, items: all(i in (a or ()) for i in items), lambda m: f"all of {quoted(m)}"
    ),
    "exactly": Operator(
        (list, str),
        lambda a, items: sorted(map(as_text, a)) == sorted(map(as_text, items)),
        lambda m: f"{quoted(m)} in any order",
    ),
    "schema": Operator((dict, str), _fits_schema, lambda _: "it to fit the schema"),
}
