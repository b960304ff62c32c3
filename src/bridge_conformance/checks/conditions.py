"""A condition maps facts to matchers. `first.`, `other.` and `next.` turn a fact to another call."""

from collections.abc import Iterator, Sequence
from typing import Any

from bridge_conformance.checks import matchers
from bridge_conformance.checks.fact import Each
from bridge_conformance.checks.facts import FACTS
from bridge_conformance.errors import suggestion
from bridge_conformance.spec.guarantee import CALL_PLACEHOLDERS
from bridge_conformance.spec.placeholders import fill, names_in
from bridge_conformance.spec.scenario import REPLIES
from bridge_conformance.text import quoted
from bridge_conformance.trace import Exchange, Trace

Condition = dict[str, Any]

ROLES = {"": "judged", "first": "before", "other": "alongside", "next": "after"}
_IN_CALL = {
    "": "",
    "first": " of the earlier call",
    "other": " of the other call",
    "next": " of the next call",
}
_VALUES = (*CALL_PLACEHOLDERS, *REPLIES, "token", "wording", "marker")


def unmet(conditions: Sequence[Condition], trace: Trace, brief: bool = False) -> str | None:
    """In words, the first condition that does not hold. With `brief`, its `because` is enough."""
    for condition in conditions:
        for name, matcher in condition.items():
            if name != "because" and (found := _mismatch(name, matcher, trace)):
                because = condition.get("because")
                return found if not because else because if brief else f"{because} ({found})"
    return None


def _mismatch(name: str, matcher: Any, trace: Trace) -> str | None:
    if name == "either":
        found = [unmet([alternative], trace) for alternative in matcher]
        return ", and ".join(filter(None, found)) if all(found) else None
    prefix, _, fact = name.rpartition(".")
    actual = FACTS[fact].read(trace.first(ROLES[prefix]), trace)
    matcher = fill(matcher, {name: _value(name, trace) for name in names_in(matcher)})
    if matchers.fits(actual, matcher):
        return None
    shown = quoted(actual)
    if isinstance(actual, Each):
        misfits = (value for value in actual if not matchers.fits(value, matcher))
        shown = next(map(quoted, misfits), "none")
    return f"{FACTS[fact].subject}{_IN_CALL[prefix]}: expected {matchers.words(matcher)}, got {shown}"


def in_words(condition: Condition) -> str:
    """What a condition asks for, with its placeholders left in."""

    def part(name: str, matcher: Any) -> str:
        if name == "either":
            return "either " + "; or ".join(map(in_words, matcher))
        prefix, _, fact = name.rpartition(".")
        return f"{FACTS[fact].subject}{_IN_CALL[prefix]}: expect {matchers.words(matcher)}"

    return ", and ".join(part(name, matcher) for name, matcher in condition.items() if name != "because")


def _value(placeholder: str, trace: Trace) -> object:
    """`{model}` is what the call was given; `{first.model}` and `{seen.model}` are the fact, as seen."""
    prefix, _, name = placeholder.rpartition(".")
    if prefix == "seen":
        return _seen(name, trace.judged, trace)
    if prefix == "control":
        control = trace.control or trace
        return _seen(name, control.judged, control)
    if prefix not in ROLES:
        prefix, name = "", placeholder
    exchange = trace.first(ROLES[prefix])
    return _seen(name, exchange, trace) if prefix and name in FACTS else exchange.values[name]


def _seen(fact: str, exchange: Exchange, trace: Trace) -> object:
    seen = FACTS[fact].read(exchange, trace)
    return next(reversed(seen), None) if isinstance(seen, Each) else seen


def problems(conditions: Sequence[Any], roles: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each word that makes these conditions invalid in a check with calls of these roles, and why."""
    prefixes = [f"{prefix}." * bool(prefix) for prefix, role in ROLES.items() if role in roles]
    facts = [prefix + name for prefix in prefixes for name in FACTS]
    values = [*(prefix + name for prefix in prefixes for name in _VALUES), *facts[len(FACTS) :]]
    values += [f"{prefix}.{name}" for prefix in ("control", "seen") for name in FACTS]
    for condition in conditions:
        if not isinstance(condition, dict) or not condition.keys() - {"because"}:
            yield "then", "a condition must name a fact, as in {outcome: failure}"
            continue
        for name, matcher in condition.items():
            if name == "either":
                yield from problems(matcher if isinstance(matcher, list) and matcher else [None], roles)
            elif name not in (*facts, "because"):
                yield name, f"unknown fact {name!r}; {suggestion(name, facts)}"
            elif name != "because":
                yield from matchers.problems(matcher)
                yield from _value_problems(name, matcher, values)


def _value_problems(fact: str, matcher: Any, values: Sequence[str]) -> Iterator[tuple[str, str]]:
    for name in names_in(matcher):
        if name not in values and not name.startswith("declares."):
            yield f"{{{name}}}", f"unknown placeholder {{{name}}}; {suggestion(name, values)}"
    choices = FACTS[fact.rpartition(".")[2]].choices
    for word in matchers.literals(matcher) if choices else ():
        if word not in choices and not any(names_in(word)):
            yield str(word), f"{fact} is never {word!r}; {suggestion(str(word), choices)}"
