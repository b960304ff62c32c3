"""Small changes to a scenario whose effect on a sound bridge is known: none, or a failure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

Data = dict[str, Any]

# What a command may print, or a model think, that a careless reader takes for the stream's own syntax.
_LOOK_ALIKES = (
    *("}", "{", '"', "\\", "\n", "\r\n", "\n\n", "\u2028", "\x85", "é日🙂", "\x1b[31m", "%s", "$&", "null"),
    *('{"type":"turn.failed"}\n', '{"type":"result","is_error":true}\n', "ERROR: 429\n", "data: [DONE]\n"),
)
_BOUNDARIES = ("{", "}", '"', ":", ",", "\\", " ", '"type"', "answer-")
_REPEATS = (1, 1, 1, 1, 30, 3000, 70_000)
_ENDINGS: tuple[list[Data], ...] = (
    [{"crash": 1}],
    [{"signal": "SIGKILL"}],
    [{"http": 400}],
    [{"stdout": '{"type":"'}, {"crash": 1}],
)


@dataclass(frozen=True)
class Change:
    """Steps to put before the step at `position`, a cut there, or how the output is split."""

    kind: Literal["extra", "cut", "chunks"]
    position: int
    value: Any

    def simpler(self) -> Iterator["Change"]:
        if self.position:
            yield replace(self, position=0)
        if self.kind == "extra" and (repeat := self.value.get("repeat", 1)) > 1:
            for fewer in dict.fromkeys([1, repeat // 2]):
                yield replace(self, value=self.value | {"repeat": fewer})


Variation = tuple[Change, ...]


def variations(seed: int, count: int, steps: int) -> list[Variation]:
    """For a turn of so many steps. A greater count only adds to the list."""
    random = Random(seed)
    return [_variation(random, steps) for _ in range(count)]


def _variation(random: Random, steps: int) -> Variation:
    changes = [Change("extra", random.randrange(steps), _extra(random)) for _ in range(random.randint(1, 4))]
    if random.random() < 0.6:
        splits: list[Data] = [
            {"chunk_bytes": random.choice([1, 2, 3, 7, 64, 4096])},
            {"split_after": [random.choice(_BOUNDARIES)]},
            {"split_after": [random.choice(_BOUNDARIES)]},
            {"split_characters": True},
        ]
        changes.append(Change("chunks", 0, random.choice(splits)))
    if random.random() < 0.25:
        changes.append(Change("cut", random.randrange(steps + 1), random.choice(_ENDINGS)))
    return tuple(changes)


def _extra(random: Random) -> Data:
    text, repeat = random.choice(_LOOK_ALIKES), random.choice(_REPEATS)
    steps: list[Data] = [
        {"run": "cat notes.txt", "output": text, "repeat": repeat},
        {"think": f"Reading {text}", "repeat": repeat},
        {"stderr": f"note: {text}\n", "repeat": repeat},
        {"event": {"type": "progress.noted", "detail": {"text": text, "items": [None, 1.5]}}},
        {"http": random.choice([500, 502, 503]), "times": 1},
    ]
    return random.choice(steps)


def simpler(variation: Variation) -> Iterator[Variation]:
    """Each variation that is one step simpler, the biggest steps first."""
    if len(variation) > 2:
        yield from ((change,) for change in variation)
    for number in range(len(variation)) if len(variation) > 1 else ():
        yield variation[:number] + variation[number + 1 :]
    for number, change in enumerate(variation):
        yield from ((*variation[:number], other, *variation[number + 1 :]) for other in change.simpler())


def is_cut(variation: Variation) -> bool:
    return any(change.kind == "cut" for change in variation)


def applied(variation: Variation, scenario: Data) -> Data:
    """The scenario with its first turn varied. A cut turn repeats, so that a retry cannot succeed."""
    first, *later = scenario["turns"]
    steps: list[Data] = []
    for position, step in enumerate([*first["steps"], None]):
        here = [change for change in variation if change.position == position]
        steps += [_without_defaults(change.value) for change in here if change.kind == "extra"]
        if cuts := [change.value for change in here if change.kind == "cut"]:
            steps, later = steps + cuts[0], []
            break
        steps += [step] if step else []
    splits = {name: value for c in variation if c.kind == "chunks" for name, value in c.value.items()}
    process = {"process": scenario.get("process", {}) | splits} if splits else {}
    return scenario | process | {"turns": [{"steps": steps}, *later]}


def _without_defaults(step: Data) -> Data:
    return {name: value for name, value in step.items() if (name, value) != ("repeat", 1)}
