"""The closed list of things that a guarantee can ask about one call to the bridge."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import get_args

from bridge_conformance.fakes.records import Call, Turn
from bridge_conformance.replies import whole_text
from bridge_conformance.spec.scenario import Access
from bridge_conformance.trace import Exchange, Outcome, Trace


class Each(list[object]):
    """One value for each turn or CLI process. A matcher must fit them all, unless it says `any`."""


@dataclass(frozen=True)
class Fact:
    subject: str  # as messages and docs name it
    read: Callable[[Exchange, Trace], object]
    choices: tuple[str, ...] = ()  # all its values, where a typo could otherwise pass for a wrong one


def _of_exchange(subject: str, read: Callable[[Exchange], object]) -> Fact:
    return Fact(subject, lambda exchange, _: read(exchange))


def _of_turns(subject: str, read: Callable[[Turn], object]) -> Fact:
    return Fact(subject, lambda exchange, _: Each(map(read, exchange.turns)))


def _of_calls(subject: str, read: Callable[[Call], object]) -> Fact:
    return Fact(subject, lambda exchange, _: Each(map(read, exchange.calls)))


def _reply(exchange: Exchange, trace: Trace) -> str:
    """A server's stderr is a log, which its caller reads only if there is nothing else."""
    text, stderr = whole_text(exchange.reply.response), exchange.reply.response.stderr
    return text + stderr if trace.case.bridge.description.kind == "command" else text or stderr


def _bare_prompt(exchange: Exchange, trace: Trace) -> bool:
    description = trace.case.bridge.description
    operation = description.operations[exchange.ask.operation]
    words = [*(operation.command or description.command or ()), *(operation.args or ())]
    return "{prompt}" in takewhile(lambda word: word != "--", words)


def _models(exchange: Exchange) -> Each:
    asked = exchange.values["model"]
    return Each(asked if asked and turn.model_alias == asked else turn.model for turn in exchange.turns)


def _stdin_inherited(exchange: Exchange, trace: Trace) -> bool:
    """Only for a turn: a probe such as --version reads nothing."""
    return any(turn.call.stdin_id == trace.wire.stdin_id for turn in exchange.turns) or any(
        call.stdin_id == trace.wire.stdin_id for call in exchange.calls if call.awaits_stdin
    )


FACTS = {
    "outcome": Fact("the outcome", lambda e, _: e.reply.outcome, get_args(Outcome)),
    "answer": _of_exchange("the answer", lambda e: e.reply.answer),
    "reply": Fact("the whole reply", _reply),
    "status": _of_exchange("the exit or HTTP status", lambda e: e.reply.response.status),
    "flagged": _of_exchange("the protocol's own failure flag", lambda e: e.reply.response.failed),
    "session": _of_exchange("the reply's session id", lambda e: e.reply.session),
    "turns": _of_exchange("the number of turns", lambda e: len(e.turns)),
    "calls": _of_exchange("the number of CLI processes", lambda e: len(e.calls)),
    "models": _of_exchange("the number of models used", lambda e: len({turn.model for turn in e.turns})),
    "bare_prompt": Fact("whether the prompt is a bare argument of the bridge's command", _bare_prompt),
    "survivors": _of_exchange("the number of CLIs left in mid-turn", lambda e: len(e.survivors)),
    "changed": _of_exchange("the list of changed workspace files", lambda e: list(e.changed)),
    "committed": _of_exchange("whether a commit was made", lambda e: e.committed),
    "model": _of_exchange("the resolved model", _models),
    "effort": _of_turns("the resolved effort", lambda t: t.effort),
    "access": Fact("the turn's access", lambda e, _: Each(t.access for t in e.turns), get_args(Access)),
    "sandbox": _of_turns("the resolved sandbox or permission mode", lambda t: t.sandbox),
    "folder": _of_turns("the turn's folder", lambda t: str(Path(t.cwd).resolve())),
    "prompt": _of_turns("the prompt that reached the model", lambda t: t.prompt),
    "thread": _of_turns("the turn's thread", lambda t: t.thread),
    "resumed": _of_turns("whether the turn was resumed", lambda t: t.resumed),
    "structured": _of_turns("whether the surface says how a turn ended", lambda t: t.structured),
    "duplex": _of_turns("whether the surface is two-way", lambda t: t.duplex),
    "rejected": _of_calls("the CLI's objection to its command line", lambda c: c.rejected),
    "awaits_stdin": _of_calls("whether the CLI was left waiting on stdin", lambda c: c.awaits_stdin),
    "stdin_inherited": Fact("whether the CLI got the server's own stdin", _stdin_inherited),
    "noise": Fact("the server's stdout that is not JSON-RPC", lambda _, trace: trace.wire.noise),
}
