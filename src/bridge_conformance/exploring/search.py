"""Tries variations against a bridge, as files that `run` takes, and shrinks those that fail."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import yaml

from bridge_conformance.cases import Bridge
from bridge_conformance.errors import UsageError
from bridge_conformance.exploring.variations import Data, Variation, applied, is_cut, simpler
from bridge_conformance.planning.plan import Settings, plan
from bridge_conformance.reports.matrix import WORST_FIRST
from bridge_conformance.results import Result
from bridge_conformance.running.job import run_items, unfinished
from bridge_conformance.spec.scenario import Scenario
from bridge_conformance.storage import write_text

_FAILS = {"summary": "A turn that does not finish is a failure.", "then": [{"outcome": "failure"}]}
_SUCCEEDS = {"summary": "Extra events and chunk boundaries change nothing.", "then": [{"outcome": "success"}]}
_ANSWERS = _SUCCEEDS | {
    "then": [
        {
            "outcome": "success",
            "answer": {"contains": "{token}"},
            "raw_output": [False, "{control.raw_output}"],
        }
    ]
}
_FIX = "The scenario is as small as it can be and still fail, so its extra step or split is the cause."


class Inconclusive(Exception):
    """The bridge does not get far enough to be explored."""

    def __init__(self, result: Result) -> None:
        self.result = result


@dataclass
class Search:
    bridge: Bridge
    scenario: Scenario
    settings: Settings
    operation: str
    _as_unvaried: Data | None = None

    @property
    def steps(self) -> int:
        return len(self.scenario.turns[0].steps)

    def calibrate(self) -> None:
        """Learn what the bridge makes of the scenario as it is: a harmless variation must keep that."""
        for self._as_unvaried in (_ANSWERS, _FAILS, _SUCCEEDS):
            [result] = self.results([()])
            if result.verdict == "pass":
                return
            if result.verdict == "not-applicable":
                raise UsageError(f"cannot explore {self.bridge.name} with this scenario: {result.message}")
        raise Inconclusive(result)

    def results(self, variations: Sequence[Variation]) -> list[Result]:
        """The worst result of each variation, over the bridge's CLIs."""
        with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as name:
            folder, ids = Path(name), [f"variation-{number}" for number in range(len(variations))]
            for id, variation in zip(ids, variations, strict=True):
                self.save(variation, folder, id)
            settings = replace(
                self.settings, guarantees=(folder / "guarantees",), scenarios=(folder / "scenarios",)
            )
            items = [
                item
                for item in plan([self.bridge], settings)
                if item.guarantee.id.startswith("explore.variation-")
            ]
            found = dict(run_items(items, settings))
        by_id: dict[str, list[Result]] = {id: [] for id in ids}
        for item in items:
            by_id[item.scenario].append(found.get(item) or unfinished(item, settings, interrupted=False))
        return [
            min(results, key=lambda result: WORST_FIRST.index(result.verdict)) for results in by_id.values()
        ]

    def shrunk(self, variation: Variation, result: Result) -> tuple[Variation, Result]:
        candidates = list(simpler(variation))
        for candidate, its_result in zip(
            candidates, self.results(candidates) if candidates else (), strict=True
        ):
            if its_result.verdict == "fail":
                return self.shrunk(candidate, its_result)
        return variation, result

    def minimal_failures(
        self, failures: Sequence[tuple[Variation, Result]]
    ) -> Iterator[tuple[Variation, Result]]:
        """A failure that holds all the changes of a minimal one is taken to be the same fault."""
        minimal: list[Variation] = []
        for variation, result in sorted(failures, key=lambda failure: len(failure[0])):
            if not any(_holds(variation, known) for known in minimal):
                variation, result = self.shrunk(variation, result)
                if not any(_holds(variation, known) for known in minimal):
                    minimal.append(variation)
                    yield variation, result

    def files(self, variation: Variation, id: str) -> dict[str, str]:
        """A scenario and the guarantee that judges it, by relative path."""
        kept = {name: value for name, value in msgspec.to_builtins(self.scenario).items() if name != "calls"}
        scenario = applied(variation, kept) | {"origin": {"synthetic": "A variation found by explore."}}
        expected = _FAILS if is_cut(variation) else self._as_unvaried or {}
        guarantee = {"id": f"explore.{id}", **expected, "fix": _FIX, "given": [id], "when": [self.operation]}
        return {f"scenarios/{id}.yaml": _as_yaml(scenario), f"guarantees/{id}.yaml": _as_yaml([guarantee])}

    def save(self, variation: Variation, folder: Path, id: str) -> None:
        for name, text in self.files(variation, id).items():
            write_text(folder / name, text)


def _holds(variation: Variation, part: Variation) -> bool:
    def essence(changes: Variation) -> set[str]:
        return {repr(c.value | {"repeat": 1} if c.kind == "extra" else c.value) for c in changes}

    return essence(part) <= essence(variation)


def _as_yaml(data: object) -> str:
    return yaml.safe_dump(msgspec.json.decode(msgspec.json.encode(data)), sort_keys=False, allow_unicode=True)
