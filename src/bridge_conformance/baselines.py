"""Known failures, which do not fail a run for as long as they keep failing."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml
from msgspec import structs

from bridge_conformance.cases import Bridge
from bridge_conformance.errors import UsageError
from bridge_conformance.results import Report, Result
from bridge_conformance.spec.reader import Spec, Version, error_at, read
from bridge_conformance.storage import write_text

_HEADER = "# Known failures. Updates keep each `reason`, but no comments.\nformat: 1\n"

Key = tuple[str, str, str]


class Entry(Spec, frozen=True):
    """One result that is known to fail."""

    id: str
    bridge: str
    cli_version: Version
    reason: str | None = None

    @property
    def key(self) -> Key:
        return self.bridge, self.id, self.cli_version


class BaselineFile(Spec, frozen=True):
    """The failures that a project has accepted for now."""

    format: Literal[1] = 1
    known: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Baseline:
    entries: dict[Key, Entry]

    def apply(self, result: Result) -> Result:
        entry = self.entries.get(_key(result))
        if entry and result.verdict == "fail":
            return structs.replace(result, verdict="known", reason=entry.reason)
        return structs.replace(result, stale=True) if entry and _no_longer_fails(result) else result

    def orphans(self, planned: Collection[tuple[str, str]]) -> list[Entry]:
        """The entries of these bridges that name no result. `planned` has every bridge and id."""
        bridges = {bridge for bridge, _ in planned}
        return [e for e in self.entries.values() if e.bridge in bridges and (e.bridge, e.id) not in planned]


class Baselines:
    """The baseline of each bridge in a run: the one given for all, or else its description's."""

    def __init__(self, bridges: Iterable[Bridge], given: Path | None, update: bool) -> None:
        self._update = update
        self._paths: dict[str, Path] = {}
        for bridge in bridges:
            own = bridge.description.baseline
            if path := given or (own and bridge.here / own):
                self._paths[bridge.name] = path
            elif update:
                raise UsageError(
                    f"name the baseline of {bridge.name}: use --baseline F, or the key `baseline`"
                )
        self._read()

    def _read(self) -> None:
        paths = dict.fromkeys(self._paths.values())
        self._files = {path: read_baseline(path) for path in paths if path.exists() or not self._update}

    def apply(self, result: Result) -> Result:
        baseline = self._files.get(self._paths[result.bridge]) if result.bridge in self._paths else None
        return baseline.apply(result) if baseline else result

    def report(self, results: Sequence[Result], planned: Collection[tuple[str, str]], strict: bool) -> Report:
        """Update the files if that was asked for. `planned` is empty for a filtered run."""

        def planned_for(path: Path) -> set[tuple[str, str]]:
            return {(bridge, id) for bridge, id in planned if self._paths.get(bridge) == path}

        if self._update:
            for path in dict.fromkeys(self._paths.values()):
                update_baseline(
                    path, (r for r in results if self._paths[r.bridge] == path), planned_for(path)
                )
            self._read()
        orphans = [entry for path, file in self._files.items() for entry in file.orphans(planned_for(path))]
        return Report(
            strict=strict,
            orphans=tuple(f"{entry.bridge}: {entry.id}, which names no result" for entry in orphans),
            results=tuple(map(self.apply, results)),
        )


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise UsageError(
            f"there is no baseline {path}; --update-baseline writes it, or in pytest --bridge-update-baseline"
        )
    entries: dict[Key, Entry] = {}
    for entry in read(path, BaselineFile).known:
        if entries.setdefault(entry.key, entry) is not entry:
            raise error_at(path, entry.id, f"{entry.id} is listed twice")
    return Baseline(entries)


def update_baseline(path: Path, results: Iterable[Result], planned: Collection[tuple[str, str]] = ()) -> None:
    """Entries that these results say nothing about are kept, unless `planned` shows them to be orphans."""
    before = read_baseline(path) if path.exists() else Baseline({})
    reasons = {(entry.bridge, entry.id): entry.reason for entry in before.entries.values() if entry.reason}
    entries = dict(before.entries)
    for orphan in before.orphans(planned):
        del entries[orphan.key]
    for result in results:
        if result.verdict in ("fail", "known"):
            reason = reasons.get((result.bridge, result.id))  # as given for another release
            entries.setdefault(_key(result), Entry(result.id, result.bridge, result.cli_version, reason))
        elif _no_longer_fails(result):
            entries.pop(_key(result), None)
    known = [structs.asdict(entries[key]) | {"reason": entries[key].reason or ""} for key in sorted(entries)]
    write_text(
        path, _HEADER + yaml.safe_dump({"known": known}, sort_keys=False, allow_unicode=True, width=110)
    )


def _key(result: Result) -> Key:
    return result.bridge, result.id, result.cli_version


def _no_longer_fails(result: Result) -> bool:
    """A released CLI cannot play every case, and that fixes nothing."""
    return result.verdict == "pass" or (result.verdict == "not-applicable" and not result.real)
