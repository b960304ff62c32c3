"""The guarantees and scenarios in force: ours, and a user's own beside them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bridge_conformance.checks.conditions import problems
from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.shipped import CATALOG
from bridge_conformance.spec.guarantee import Check, Guarantee
from bridge_conformance.spec.reader import error_at, read
from bridge_conformance.spec.scenario import Scenario, read_shipped, shipped_scenarios


@dataclass(frozen=True)
class Catalogue:
    guarantees: Mapping[str, Guarantee]
    scenarios: Mapping[str, Scenario]

    @property
    def claims(self) -> list[str]:
        return list(dict.fromkeys(g.claim for g in self.guarantees.values() if g.claim))

    @property
    def operations(self) -> list[str]:
        return _operations(self.guarantees.values())

    def called_under(self, claim: str) -> list[str]:
        """The operations that a claim says something about."""
        return _operations(g for g in self.guarantees.values() if g.claim == claim)

    def promised_by(self, claim: str) -> list[Guarantee]:
        return [guarantee for guarantee in self.guarantees.values() if guarantee.claim == claim]

    def extended(self, guarantee_paths: Iterable[Path], scenario_paths: Iterable[Path]) -> "Catalogue":
        """With the YAML files at these paths, or in these folders."""
        guarantees, scenarios = dict(self.guarantees), dict(self.scenarios)
        for path in _files(scenario_paths):
            if path.stem in scenarios:
                raise UsageError(f"{path}:1: there is already a scenario {path.stem!r}; rename the file")
            scenarios[path.stem] = read(path, Scenario)
        for path in _files(guarantee_paths):
            for guarantee in read(path, tuple[Guarantee, ...]):
                if guarantee.id in guarantees:
                    raise error_at(path, guarantee.id, f"there is already a guarantee {guarantee.id!r}")
                for check in guarantee.checks:
                    for word, problem in _problems(check, scenarios):
                        raise error_at(path, word, problem)
                guarantees[guarantee.id] = guarantee
        return Catalogue(guarantees, scenarios)


@cache
def shipped_catalogue() -> Catalogue:
    scenarios = {name: read_shipped(path) for name, path in shipped_scenarios().items()}
    return Catalogue({}, scenarios).extended([CATALOG / "guarantees"], [])


def _operations(guarantees: Iterable[Guarantee]) -> list[str]:
    checks = [check for guarantee in guarantees for check in guarantee.checks]
    names = [name for check in checks for name in (*check.when, *(a.do for _, a in check.actions))]
    return list(dict.fromkeys(names))


def _files(paths: Iterable[Path]) -> list[Path]:
    found = (sorted(path.glob("*.y*ml")) if path.is_dir() else [path] for path in paths)
    return list({file.resolve(): file for files in found for file in files}.values())


def _problems(check: Check, scenarios: Mapping[str, Scenario]) -> Iterator[tuple[str, str]]:
    for name in (*check.given, *(action.play for _, action in check.actions)):
        if name not in scenarios:
            yield name, f"there is no scenario {name!r}; {suggestion(name, scenarios)}"
    always_resumes = all(operation == "resume" for operation in check.when)
    roles = ["judged", *(role for role, _ in check.actions), *["before"] * always_resumes]
    yield from problems((*check.only_if, *check.proof, *check.then), roles)
