"""Puts redacted tapes and the steps lifted from them together as a scenario."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from bridge_conformance.recording.capture import Capture
from bridge_conformance.recording.edits import as_template
from bridge_conformance.recording.lift import turns
from bridge_conformance.recording.redactor import Redactor
from bridge_conformance.recording.steps import Steps
from bridge_conformance.recording.tape import Moment, moments
from bridge_conformance.spec.scenario import Script
from bridge_conformance.spec.tape import TAPE_PLACEHOLDERS

Document = dict[str, Any]

_ON_TAPE = {name: f"{{{name}}}" for name in TAPE_PLACEHOLDERS}
_IN_STEPS = _ON_TAPE | {"home": "~", "workspace_slug": "workspace"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_SHORTEST_WAIT = 0.05
_LINGER_SECONDS = 2  # after its last word; a CLI that is stopped sooner may just not have got to its exit
_MAX_STEPS = 2000  # of one turn
_STEP_CHARACTERS = 2**21  # shared among all the steps, so that they always fit in a file


def compose(captures: Sequence[Capture], redactor: Redactor, description: str, real_time: bool) -> Document:
    tapes = [(capture, moments(capture, redactor)) for capture in captures]
    lifted = _turns(tapes, with_refusals=False) or _turns(tapes, with_refusals=True)
    kept = [turn.steps[-_MAX_STEPS:] for _, turn in lifted]
    limit = _STEP_CHARACTERS // max(1, sum(map(len, kept)))
    scripts = [{"steps": _templated(steps, _IN_STEPS, limit)} for steps in kept]
    for number, ((moment, _), script) in enumerate(zip(lifted, scripts, strict=True), 1):
        moment.extras |= {"turn": number, "checksum": msgspec.convert(script, Script).checksum}
    versions = {capture.invocation.cli: [capture.version] for capture in captures if capture.version}
    removed_later = {
        c.invocation.cli: c.version for c in captures if c.version and c.invocation.surface == "mcp-server"
    }
    lingers = any(_lingered(tape, turn) for _, tape in tapes for moment, turn in lifted if moment is tape[0])
    document: Document = {
        "description": description,
        "origin": {"recorded": versions} if versions else None,
        "until": removed_later,
        "process": lingers and {"linger": True},
        "turns": scripts or [{"steps": [{"say": "{answer}"}]}],
        "real_time": real_time,
        "calls": [
            {"cli": capture.invocation.cli}
            | ({"version": capture.version} if capture.version else {})
            | {"tape": list(_beats(tape))}
            for capture, tape in tapes
        ],
    }
    return {key: value for key, value in document.items() if value}


def _turns(tapes: Sequence[tuple[Capture, list[Moment]]], with_refusals: bool) -> list[tuple[Moment, Steps]]:
    found = (turn for capture, tape in tapes for turn in turns(capture.invocation, tape, with_refusals))
    return sorted(found, key=lambda turn: turn[0].time)


def _lingered(tape: Sequence[Moment], turn: Steps) -> bool:
    last_word = max((moment.time for moment in tape if moment.kind == "stdout"), default=tape[0].time)
    return turn.ended and any(m.kind == "signal" and m.time - last_word > _LINGER_SECONDS for m in tape)


def _beats(tape: Sequence[Moment]) -> Iterator[Document]:
    now = tape[0].time
    for moment in tape:
        beat = {moment.kind: moment.value} | moment.extras
        if moment.kind in ("stdout", "stderr") and _SURROGATE.search(moment.value):
            text = as_template(moment.value, _ON_TAPE).encode(errors="surrogateescape").decode("latin-1")
            beat |= {moment.kind: text, "latin1": True}
        else:
            beat = _templated(beat, _ON_TAPE)
        wait, now = moment.time - now, max(now, moment.time)
        yield ({"wait": round(wait, 2)} if wait >= _SHORTEST_WAIT else {}) | beat


def _templated(value: Any, spellings: dict[str, str], limit: int | None = None) -> Any:
    if isinstance(value, float) and not re.fullmatch(r"-?[\d.]+", repr(value)):
        return repr(value)  # as the reader of scenarios would take it
    if isinstance(value, str):
        return as_template(_SURROGATE.sub("\ufffd", value[:limit]), spellings)
    if isinstance(value, dict):
        return {_templated(key, spellings): _templated(item, spellings, limit) for key, item in value.items()}
    return [_templated(item, spellings, limit) for item in value] if isinstance(value, list) else value
