"""The facts that claims ask about: rounds, workers, claude's settings and the form of a reply."""

import json
from math import inf
from typing import Any, get_args

from bridge_conformance.checks.fact import Each, Fact
from bridge_conformance.fakes.records import Turn
from bridge_conformance.spec.scenario import Access
from bridge_conformance.trace import Exchange, Outcome, Trace


def _onwards(exchange: Exchange, trace: Trace) -> list[Exchange]:
    return [other for other in trace.exchanges if other.started >= exchange.started]


def _rounds(exchange: Exchange, trace: Trace) -> int:
    """A loop may also hold turns of a worker who mends the findings, and those are no rounds."""
    kinds = [(turn.model, turn.access) for other in _onwards(exchange, trace) for turn in other.turns]
    return kinds.count(kinds[0]) if kinds else 0


def _writing(exchange: Exchange) -> list[Turn]:
    return [turn for turn in exchange.turns if turn.access != "read-only"]


def _parallel(exchange: Exchange, _: Trace) -> int:
    spans = [(turn.started, turn.ended or turn.call.ended or inf) for turn in _writing(exchange)]
    return max((sum(start <= moment < end for start, end in spans) for moment, _ in spans), default=0)


def _named(turns: list[Turn] | tuple[Turn, ...]) -> Each:
    return Each(turn.model_alias or turn.model for turn in turns)


def _setting(subject: str, name: str) -> Fact:
    """None where it cannot be seen, as on a released CLI."""
    return Fact(subject, lambda exchange, _: Each(turn.settings.get(name) for turn in exchange.turns))


def _plugins(exchange: Exchange, _: Trace) -> Each:
    states = (turn.settings.get("plugins") for turn in exchange.turns)
    return Each(None if state is None else [name for name in state if state[name]] for state in states)


def _stdout(exchange: Exchange, _: Trace) -> str:
    """Of the latest turn's process or, with no turn, of the latest process."""
    calls = [turn.call for turn in exchange.turns] or exchange.calls
    return calls[-1].stdout.decode(errors="ignore").strip() if calls else ""


def _envelope(exchange: Exchange, _: Trace) -> Any:
    response = exchange.reply.response
    for text in (response.text, response.out_file):
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            continue
        if isinstance(value, dict):
            return value
    return response.data


def _leaked(exchange: Exchange, trace: Trace) -> list[str]:
    """By value, so that a variable passed on under another name counts."""
    passed = [value for turn in exchange.turns for value in turn.call.env.values()]
    return [name for name, value in trace.case.env if value in passed]


CLAIM_FACTS = {
    "operations": Fact("each call's operation", lambda _, t: Each(e.ask.operation for e in t.exchanges)),
    "outcomes": Fact(
        "the outcome of this call and each later one",
        lambda e, t: Each(other.reply.outcome for other in _onwards(e, t)),
        get_args(Outcome),
    ),
    "last_outcome": Fact(
        "the last call's outcome", lambda _, t: t.exchanges[-1].reply.outcome, get_args(Outcome)
    ),
    "rounds": Fact("the number of rounds of review, from this call on", _rounds),
    "later_access": Fact(
        "the access of a turn after the first",
        lambda e, _: Each(turn.access for turn in e.turns[1:]),
        get_args(Access),
    ),
    "later_model": Fact("the model of a turn after the first", lambda e, _: _named(e.turns[1:])),
    "writers": Fact("the model of each turn that can write", lambda e, _: _named(_writing(e))),
    "parallel": Fact("the most turns that could write at one time", _parallel),
    "turn_cli": Fact("the turn's CLI", lambda e, _: Each(turn.call.cli for turn in e.turns)),
    "arguments": Fact("the CLI's arguments", lambda e, _: Each(" ".join(call.argv) for call in e.calls)),
    "stdout": Fact("the end of the CLI's stdout", _stdout),
    "envelope": Fact("the reply as one JSON object", _envelope),
    "stream": Fact("the file that the reply names by `result.stream`", lambda e, _: e.stream),
    "approved": Fact(
        "whether the CLI's request was approved",
        lambda e, _: Each(question.approved for turn in e.turns for question in turn.questions),
    ),
    "elicitations": Fact("the number of requests put to the caller", lambda _, t: len(t.wire.elicitations)),
    "plugins": Fact("the list of claude's enabled plugins", _plugins),
    "deny": _setting("the list of claude's deny rules in force", "deny"),
    "opt_outs": _setting("the list of flags that turn claude's customisations off", "opt_outs"),
    "settings_changed": Fact("the list of changed claude settings files", lambda e, _: e.settings_changed),
    "leaked": Fact("the list of the check's variables that reached the CLI", _leaked),
}
