"""Turns a capture into the beats of a tape, redacted."""

import codecs
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.process import STDERR, STDOUT
from bridge_conformance.recording.capture import Capture
from bridge_conformance.recording.edits import applied, moved
from bridge_conformance.recording.redactor import Redactor
from bridge_conformance.upstream.tapped import STDIN

_STREAMS = {STDIN: "stdin", STDOUT: "stdout", STDERR: "stderr"}
_MAX_SPLITS = 64  # of one beat


@dataclass
class Moment:
    """A beat in the making."""

    time: float
    kind: str
    value: Any
    extras: dict[str, Any] = field(default_factory=dict)

    @property
    def records(self) -> list[wire.Record]:
        return list(wire.records_in(self.value)) if self.kind in ("stdin", "stdout") else []


def moments(capture: Capture, redactor: Redactor) -> list[Moment]:
    duplex = capture.invocation.duplex
    opening = Moment(capture.started, "argv", list(redactor.argv(capture)))
    middle = [
        moment for d in (STDIN, STDOUT, STDERR)[not duplex :] for moment in _writes(capture, d, redactor)
    ]
    middle += [Moment(at, "signal", signal.Signals(number).name) for at, number in capture.signals]
    if duplex:
        middle += [
            Moment(c.time, "eof", True) for c in capture.chunks if c.descriptor == STDIN and not c.data
        ]
    elif piped := capture.stream(STDIN):
        opening.extras["input"] = redactor.prompt(piped)
    middle.sort(key=lambda moment: moment.time)
    closing = []
    if capture.output_file is not None:
        text = redactor.text(capture.output_file.decode(errors="replace"))
        closing.append(Moment(capture.ended, "output_file", text))
    if capture.status is not None:
        closing.append(Moment(capture.ended, "exit", capture.status))
    return [opening, *(_in_turn(middle) if duplex else middle), *closing]


def _writes(capture: Capture, descriptor: int, redactor: Redactor) -> Iterator[Moment]:
    """A beat ends where a chunk and a line end together. Other chunk boundaries are its splits."""
    chunks = [chunk for chunk in capture.chunks if chunk.descriptor == descriptor and chunk.data]
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    length, ends, undecoded = 0, [], []
    for chunk in chunks:
        length += len(decoder.decode(chunk.data, final=chunk is chunks[-1]))
        ends.append(length)
        undecoded.append(len(decoder.getstate()[0]))  # the first bytes of a character
    raw = capture.stream(descriptor)
    edits = redactor.stream(capture, descriptor, raw)
    text, start = applied(raw, edits), 0
    splits: list[int] = []
    for chunk, end, partial in zip(chunks, moved(ends, edits), undecoded, strict=True):
        if descriptor == STDIN:  # one message to a beat, for each is a move of its own
            while line_end := text.find("\n", start, end) + 1 or (
                chunk is chunks[-1] and end > start and end
            ):
                yield Moment(chunk.time, "stdin", text[start:line_end])
                start = line_end
        elif end > start and ((text[end - 1] == "\n" and not partial) or chunk is chunks[-1]):
            yield Moment(
                chunk.time, _STREAMS[descriptor], text[start:end], {"split": splits} if splits else {}
            )
            start, splits = end, []
        elif len(splits) < _MAX_SPLITS and (end > start or partial):
            splits.append(len(text[start:end].encode(errors="surrogateescape")) + partial)


def _in_turn(moments: Iterable[Moment]) -> Iterator[Moment]:
    """Hold back what the caller sent ahead of time, so that the tape also suits a caller that waits."""
    early: deque[Moment] = deque()
    awaited: set[object] = set()  # ids of requests, and None for a turn

    def release() -> Moment:
        for record in early[0].records:
            if (key := wire.request_id(record)) is not None:
                awaited.add(key)
            if wire.kind_of(record) in wire.TURN_STARTERS and record.get("method") != "tools/call":
                awaited.add(None)
        return early.popleft()

    for moment in moments:
        records = moment.records
        if moment.kind == "signal" or any(
            wire.kind_of(r) in wire.REACTIONS for r in records if moment.kind == "stdin"
        ):
            while early:
                yield release()
            yield moment
        elif moment.kind in ("stdin", "eof"):
            early.append(moment)
        else:
            for record in records:
                key = wire.answered_id(record)
                while key is not None and any(wire.request_id(r) == key for m in early for r in m.records):
                    yield release()
                if key is not None:
                    awaited.discard(key)
                if wire.kind_of(record) in ("result", "turn/completed") or (
                    key is not None and wire.refuses(record)
                ):
                    awaited.discard(None)
            yield moment
        while early and not awaited:
            yield release()
    yield from early
