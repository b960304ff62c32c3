"""Retells a trace for a person: what the CLI did, what the bridge returned, and when."""

import shlex
import signal
from collections.abc import Iterator

from bridge_conformance.fakes.records import Call, Turn
from bridge_conformance.replies import whole_text
from bridge_conformance.results import Event, Evidence
from bridge_conformance.spec.scenario import Step
from bridge_conformance.text import quoted, shortened
from bridge_conformance.trace import Exchange, Trace

_SHOWN_CALLS = 6
_SHOWN_STEPS = 8
_SHOWN_EVENTS = 200
_SHOWN_CHARACTERS = 280


def evidence(trace: Trace, keep: bool) -> Evidence:
    judged = (exchange for exchange in trace.exchanges if exchange.ask.role == "judged")
    shown = next(judged, trace.exchanges[-1] if trace.exchanges else None)
    cli_did = list(_cli_did(shown, trace)) if shown else []
    events = sorted(_events(trace), key=lambda event: event.time)[:_SHOWN_EVENTS]
    return Evidence(
        cli_did=tuple(tidy(line, trace) for line in cli_did or ["was never started"]),
        bridge_returned=_returned(shown, trace) if shown else "was never called",
        timeline=tuple(Event(round(e.time - trace.started, 3), e.actor, tidy(e.text, trace)) for e in events),
        folder=trace.folder if keep else None,
    )


def tidy(text: str, trace: Trace) -> str:
    return text.replace(trace.folder, "$CASE")


def _cli_did(exchange: Exchange, trace: Trace) -> Iterator[str]:
    """The processes that played a turn or, if none did, all of them."""
    calls = list(dict.fromkeys(turn.call for turn in exchange.turns)) or exchange.calls
    for call in calls[:_SHOWN_CALLS]:
        yield f"$ {_command_line(call, trace)}"
        for turn in [turn for turn in exchange.turns if turn.call is call][:_SHOWN_CALLS]:
            yield f"{_settings(turn)}: {_story(turn)}"
        yield _ending(call)
    if len(calls) > _SHOWN_CALLS:
        yield f"and {len(calls) - _SHOWN_CALLS} more calls"


def _command_line(call: Call, trace: Trace) -> str:
    words = [shortened(tidy(word, trace), 70).replace("\n", "\\n") for word in call.argv]
    return shortened(shlex.join([call.cli, *words]), 400)


def _settings(turn: Turn) -> str:
    return f"{'resumed ' * turn.resumed}turn on {turn.model}, {turn.sandbox}"


def _story(turn: Turn) -> str:
    return ", then ".join(map(_step_words, turn.script[: turn.played][:_SHOWN_STEPS])) or "nothing yet"


def _step_words(step: Step) -> str:
    value = getattr(step, step.kind)
    times = f" {step.times} times" if step.times else ""
    return {
        "say": f"the model says {quoted(value, 80)}",
        "interim": f"an interim result {quoted(value, 80)}",
        "think": "the model thinks",
        "empty": "the model says nothing",
        "run": f"a command exits {step.exit or 0}",
        "write": f"the model tries to write {value}",
        "http": f"HTTP {value}{times}",
        "cut": f"the stream is cut{times}",
        "stall": "silence",
        "wait": f"a wait of {value} s",
        "signal": f"it gets {value}",
        "crash": f"it crashes ({value})",
    }.get(step.kind, f"{step.kind} {quoted(value, 80)}")


def _ending(call: Call) -> str:
    if call.status is None:
        ending = "left waiting on stdin" if call.awaits_stdin else "still running, or killed"
    else:
        ending = (
            f"exit {call.status}" if call.status >= 0 else f"ended by {signal.Signals(-call.status).name}"
        )
    return f"{ending}: {call.rejected}" if call.rejected else ending


def _returned(exchange: Exchange, trace: Trace) -> str:
    def excerpt(text: str) -> str:
        return shortened(tidy(text, trace).strip(), _SHOWN_CHARACTERS).replace("\n", "\\n")

    reply = exchange.reply
    said = excerpt(whole_text(reply.response)) or "no text"
    stderr = excerpt(reply.response.stderr[-_SHOWN_CHARACTERS:]) if reply.outcome != "success" else ""
    return f"{reply.outcome} ({reply.response.signal}): {said}" + f"\nstderr: {stderr}" * bool(stderr)


def _events(trace: Trace) -> Iterator[Event]:
    for exchange in trace.exchanges:
        yield Event(
            exchange.started, "caller", f"{exchange.ask.operation} {quoted(exchange.values['prompt'], 80)}"
        )
        yield Event(exchange.ended, "bridge", _returned(exchange, trace))
        for turn in exchange.turns[:_SHOWN_EVENTS]:
            yield Event(turn.started, "model", f"{_settings(turn)}: {_story(turn)}")
    for call in trace.calls[:_SHOWN_EVENTS]:
        yield Event(call.started, "cli", f"$ {_command_line(call, trace)}")
        for moment, number in call.signals:
            yield Event(moment, "cli", f"gets {signal.Signals(number).name}")
        yield Event(call.ended or trace.ended, "cli", _ending(call))
