"""The closed list of things that a guarantee can ask about one call to the bridge."""

import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import get_args

import msgspec

from bridge_conformance.checks.claim_facts import CLAIM_FACTS
from bridge_conformance.checks.fact import Each, Fact
from bridge_conformance.fakes.records import Call, Turn
from bridge_conformance.replies import as_text, select, whole_text
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.spec.scenario import Access
from bridge_conformance.trace import Exchange, Outcome, Trace

_RAW_OUTPUT = re.compile(r'turn[./]completed|tokens used\n|"total_cost_usd\\*"')
_WORD = re.compile(r"(?<!\\)[a-z]+")  # after a backslash, the first letter is an escape's
_WITHOUT_EVENTS = ("exec", "review", "-p text", "-p json", "--bg")


def _of_exchange(subject: str, read: Callable[[Exchange], object]) -> Fact:
    return Fact(subject, lambda exchange, _: read(exchange))


def _of_turns(subject: str, read: Callable[[Turn], object]) -> Fact:
    return Fact(subject, lambda exchange, _: Each(map(read, exchange.turns)))


def _of_calls(subject: str, read: Callable[[Call], object]) -> Fact:
    return Fact(subject, lambda exchange, _: Each(map(read, exchange.calls)))


def _of_operation(subject: str, read: Callable[[Description, str], object]) -> Fact:
    return Fact(subject, lambda exchange, trace: read(trace.case.bridge.description, exchange.ask.operation))


def _reply(exchange: Exchange, trace: Trace) -> str:
    """A server's stderr is a log, which its caller reads only if there is nothing else."""
    text, stderr = whole_text(exchange.reply.response), exchange.reply.response.stderr
    return text + stderr if trace.case.bridge.description.kind == "command" else text or stderr


def _new_words(exchange: Exchange, trace: Trace) -> list[str]:
    """A word that the bridge always prints, as in a log line or a key, is no notice."""
    control = trace.control or trace
    now, usual = (
        _WORD.findall(_reply(*call).lower()) for call in ((exchange, trace), (control.judged, control))
    )
    return sorted(set(now).difference(usual))


def _untrimmed_answer(exchange: Exchange, trace: Trace) -> str:
    """What the description's regex leaves out, such as a second line, the bridge did not lose."""
    rule = trace.case.bridge.description.rules(exchange.ask.operation).answer
    if rule is None or rule.regex is None:
        return exchange.reply.answer
    return as_text(select(msgspec.structs.replace(rule, regex="(?s).*"), exchange.reply.response))


def _bare_prompt(description: Description, operation: str) -> bool:
    return "{prompt}" in takewhile(lambda word: word != "--", description.command_line(operation))


def _templates(description: Description, operation: str) -> str:
    """As JSON: all that the description hands to the bridge in a call of this operation."""
    parts = [description.launch, description.env, description.files, description.operations[operation]]
    return msgspec.json.encode(parts).decode()


def _quoted_prompt(description: Description, operation: str) -> bool:
    return bool(re.search(r"""(\\"|')\{prompt\}""", _templates(description, operation)))


def _uses(description: Description, operation: str) -> list[str]:
    requests = [name for name in ("poll", "cancel") if getattr(description.operations[operation], name)]
    return [*sorted(description.passes(operation)), *requests]


def _litter(exchange: Exchange, trace: Trace) -> list[str]:
    named = _templates(trace.case.bridge.description, exchange.ask.operation)
    written = {name for turn in exchange.turns for name in turn.written}

    def is_asked_for(path: str) -> bool:
        return path in written or bool(re.search(rf'["=/]{re.escape(Path(path).parts[0])}["/]', named))

    return [path for path in exchange.changed if not is_asked_for(path)]


def _forked(exchange: Exchange, trace: Trace) -> bool:
    begun = {turn.thread for each in trace.exchanges for turn in each.turns if not turn.resumed}
    return any(turn.thread not in begun for turn in exchange.turns)


def _read_only_hint(exchange: Exchange, trace: Trace) -> bool:
    name = trace.case.bridge.description.operations[exchange.ask.operation].tool or ""
    annotations = trace.wire.tools.get(fill_text(name, exchange.values), {}).get("annotations")
    return isinstance(annotations, dict) and annotations.get("readOnlyHint") is True


def _models(exchange: Exchange) -> Each:
    asked = exchange.values["model"]
    return Each(asked if asked and turn.model_alias == asked else turn.model for turn in exchange.turns)


def _stdin_inherited(exchange: Exchange, trace: Trace) -> bool:
    """Only for a turn: a probe such as --version reads nothing."""
    return any(turn.call.stdin_id == trace.wire.stdin_id for turn in exchange.turns) or any(
        call.stdin_id == trace.wire.stdin_id for call in exchange.calls if call.awaits_stdin
    )


FACTS = CLAIM_FACTS | {
    "outcome": Fact("the outcome", lambda e, _: e.reply.outcome, get_args(Outcome)),
    "answer": _of_exchange("the answer", lambda e: e.reply.answer),
    "untrimmed_answer": Fact("the answer, before any regex of the description", _untrimmed_answer),
    "raw_output": _of_exchange(
        "whether the answer holds the CLI's raw events or log",
        lambda e: bool(_RAW_OUTPUT.search(e.reply.answer)),
    ),
    "reply": Fact("the whole reply", _reply),
    "new_words": Fact("the list of words in the reply that the control's lacks", _new_words),
    "status": _of_exchange("the exit or HTTP status", lambda e: e.reply.response.status),
    "flagged": _of_exchange("the protocol's own failure flag", lambda e: e.reply.response.failed),
    "session": _of_exchange("the reply's session id", lambda e: e.reply.session),
    "turns": _of_exchange("the number of turns", lambda e: len(e.turns)),
    "calls": _of_exchange("the number of CLI processes", lambda e: len(e.calls)),
    "models": _of_exchange("the number of models used", lambda e: len({turn.model for turn in e.turns})),
    "uses": _of_operation("the list of placeholders and requests that the operation uses", _uses),
    "bare_prompt": _of_operation(
        "whether the prompt is a bare argument of the bridge's command", _bare_prompt
    ),
    "quoted_prompt": _of_operation("whether the description puts quotes around the prompt", _quoted_prompt),
    "read_only_hint": Fact("whether the tool is marked readOnlyHint", _read_only_hint),
    "survivors": _of_exchange("the number of CLIs left in mid-turn", lambda e: len(e.survivors)),
    "changed": _of_exchange("the list of changed workspace files", lambda e: list(e.changed)),
    "litter": Fact("the list of workspace files that nobody asked for", _litter),
    "committed": _of_exchange("whether a commit was made", lambda e: e.committed),
    "model": _of_exchange("the resolved model", _models),
    "model_id": _of_turns("the resolved model's full id", lambda t: t.model),
    "effort": _of_turns("the resolved effort", lambda t: t.effort),
    "access": Fact("the turn's access", lambda e, _: Each(t.access for t in e.turns), get_args(Access)),
    "sandbox": _of_turns("the resolved sandbox or permission mode", lambda t: t.sandbox),
    "folder": _of_turns("the turn's folder", lambda t: str(Path(t.cwd).resolve())),
    "prompt": _of_turns("the prompt that reached the model", lambda t: t.prompt),
    "thread": _of_turns("the turn's thread", lambda t: t.thread),
    "resumed": _of_turns("whether the turn was resumed", lambda t: t.resumed),
    "forked": Fact("whether a turn went on with a copy of an earlier thread", _forked),
    "written": _of_turns("the list of files that the turn wrote", lambda t: t.written),
    "played_out": _of_turns("whether the turn reached its fault or its last step", lambda t: t.delivered),
    "requests": _of_turns("the number of requests to the bridge", lambda t: len(t.questions)),
    "streaming": _of_turns("whether the surface shows events", lambda t: t.surface not in _WITHOUT_EVENTS),
    "structured": _of_turns("whether the surface says how a turn ended", lambda t: t.structured),
    "duplex": _of_turns("whether the surface is two-way", lambda t: t.duplex),
    "rejected": _of_calls("the CLI's objection to its command line", lambda c: c.rejected),
    "awaits_stdin": _of_calls("whether the CLI was left waiting on stdin", lambda c: c.awaits_stdin),
    "stdin_inherited": Fact("whether the CLI got the server's own stdin", _stdin_inherited),
    "noise": Fact("the server's stdout that is not JSON-RPC", lambda _, trace: trace.wire.noise),
}
