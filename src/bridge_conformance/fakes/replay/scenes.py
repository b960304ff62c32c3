"""Cuts tapes into scenes, each a move of the caller and the CLI's reaction, and finds the one that fits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.records import Call
from bridge_conformance.spec.scenario import Scenario
from bridge_conformance.spec.tape import Beat

START, EOF = "start", "end of input"
_VARIABLE = re.compile(r"\{[a-z_]+\}|\[left out\]|\[redacted [a-z -]+\]|[0-9a-f-]{36}")


@dataclass(eq=False)
class Scene:
    move: Beat
    reaction: list[Beat]
    following: "Scene | None" = None

    @cached_property
    def message(self) -> wire.Record:
        return next(wire.records_in(self.move.stdin or ""), {})

    @cached_property
    def records(self) -> list[wire.Record]:
        return list(wire.records_in("".join(beat.stdout or "" for beat in self.reaction)))

    @property
    def kind(self) -> str:
        if self.move.stdin is not None:
            return wire.kind_of(self.message)
        return self.move.signal or (EOF if self.move.eof else START)

    def has_argv(self, argv: Sequence[str]) -> bool:
        """Whether the command lines are the same, but for prompts, paths, ids and redactions."""
        recorded = self.move.argv or ()
        parts = (map(re.escape, _VARIABLE.split(word, maxsplit=2)) for word in recorded)
        return len(recorded) == len(argv) and all(
            re.fullmatch(".*".join(part), word, re.DOTALL) for part, word in zip(parts, argv, strict=True)
        )


def scenes_for(call: Call, earlier: Sequence[Call], scenario: Scenario) -> list[Scene]:
    """Of the calls recorded on this surface. The second such call prefers the second tape, and so on."""
    invocation = Invocation(call.cli, call.argv)
    tapes = [
        recorded.tape
        for recorded in scenario.calls
        if invocation.prints_like(Invocation(recorded.cli, recorded.tape[0].argv or ()))
    ]
    if not tapes:
        return []
    place = sum(invocation.prints_like(Invocation(other.cli, other.argv)) for other in earlier)
    return [scene for tape in tapes[place:] + tapes[:place][::-1] for scene in _scenes(tape)]


def _scenes(tape: Sequence[Beat]) -> Iterator[Scene]:
    scene = Scene(tape[0], [])
    for beat in tape[1:]:
        if beat.is_callers:
            scene.following = Scene(beat, [])
            yield scene
            scene = scene.following
        else:
            scene.reaction.append(beat)
    yield scene
