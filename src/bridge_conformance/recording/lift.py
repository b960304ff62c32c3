"""Finds the turns on a redacted tape, so that the scenario can play on other surfaces too."""

import re
from collections.abc import Iterator, Sequence

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.recording import claude, codex
from bridge_conformance.recording.steps import Steps
from bridge_conformance.recording.tape import Moment

_READERS = {"codex": (codex.from_records, codex.from_text), "claude": (claude.from_records, claude.from_text)}
# A refused command line or thread, for which the fake needs no turn either.
_REFUSAL = re.compile(r"(?im)^error: |^No conversation found|^No prompt provided|^Not inside a trusted")
_KEPT_STDERR = 2000


def turns(
    invocation: Invocation, tape: Sequence[Moment], with_refusals: bool
) -> Iterator[tuple[Moment, Steps]]:
    """Each turn, with the moment that began it."""
    from_records, from_text = _READERS[invocation.cli]
    stdout, stderr = ("".join(m.value for m in tape if m.kind == kind) for kind in ("stdout", "stderr"))
    status = tape[-1].value if tape[-1].kind == "exit" else None
    stopped = status is None or any(moment.kind == "signal" for moment in tape)
    if invocation.duplex:
        found = [(moment, from_records(records)) for moment, records in _duplex_turns(tape)]
        stopped |= any(m.kind == "eof" for m in tape) and status == 0
        for moment, turn in found:
            interrupted = moment is not found[-1][0] or _has_interrupt(tape[tape.index(moment) :])
            yield moment, _closed(turn, None if stopped or interrupted else status, stderr)
    elif invocation.asks_model:
        turn = (
            from_records(wire.records_in(stdout))
            if invocation.structured
            else from_text(stdout, stderr, status)
        )
        refused = status and not turn.steps and _REFUSAL.search(stderr) and "--------\nuser\n" not in stderr
        if turn.ended and not turn.failed and status and not stopped and "empty" not in turn.steps[-1]:
            turn.crash(status)
        if with_refusals or not refused:
            yield tape[0], _closed(turn, None if stopped else status, stderr)


def _closed(turn: Steps, status: int | None, stderr: str) -> Steps:
    """A turn that did not end was either stopped by its caller, or lost with its process."""
    if not turn.ended and status is None:
        turn.add(stall=True)
    elif not turn.ended and status is not None:
        if stderr and not turn.steps:
            turn.add(stderr="".join(stderr[-_KEPT_STDERR:].splitlines(keepends=True)[-5:]))
        turn.crash(status)
    return turn


def _has_interrupt(tape: Sequence[Moment]) -> bool:
    kinds = {wire.kind_of(record) for moment in tape if moment.kind == "stdin" for record in moment.records}
    return bool(kinds & {"interrupt", "turn/interrupt", "notifications/cancelled"})


def _duplex_turns(tape: Sequence[Moment]) -> list[tuple[Moment, list[wire.Record]]]:
    begun: list[tuple[Moment, wire.Record, list[wire.Record]]] = []
    for moment in tape:
        for record in moment.records:
            if moment.kind == "stdin":
                begun += [(moment, record, [])] * (wire.kind_of(record) in wire.TURN_STARTERS)
            elif wire.kind_of(record) == wire.REPLY and wire.refuses(record):
                begun = [turn for turn in begun if wire.request_id(turn[1]) != wire.answered_id(record)]
            elif begun:
                next((turn for turn in reversed(begun) if _belongs(record, turn[1])), begun[-1])[2].append(
                    record
                )
    # mcp-server refuses a call with a result, and then sends no event.
    return [
        (m, records)
        for m, request, records in begun
        if "type" in request or any("method" in r for r in records)
    ]


def _belongs(record: wire.Record, request: wire.Record) -> bool:
    """Turns can run side by side, each on its thread."""
    params, asked = wire.mapping(record.get("params")), wire.mapping(request.get("params"))
    if "_meta" in params:
        return bool(wire.mapping(params["_meta"]).get("requestId") == request.get("id"))
    return params.get("threadId") == asked.get("threadId")
