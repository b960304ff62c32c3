"""The one result model behind every report."""

from typing import Literal

from msgspec import Struct

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.guarantee import Level

Verdict = Literal["pass", "fail", "known", "not-applicable", "untested", "error"]


class Event(Struct, frozen=True):
    """A moment of a case, in seconds from its start."""

    time: float
    actor: Literal["caller", "bridge", "cli", "model"]
    text: str


class Evidence(Struct, frozen=True):
    """What happened in a case, in words."""

    cli_did: tuple[str, ...]
    bridge_returned: str
    timeline: tuple[Event, ...]
    folder: str | None = None  # with --keep


class Result(Struct, frozen=True, kw_only=True):
    """The verdict on one guarantee, in one scenario, for one operation of a bridge."""

    id: str  # unique for a bridge and a release
    bridge: str
    guarantee: str
    scenario: str
    operation: str
    variant: str
    cli: Cli
    cli_version: str
    real: bool = False  # the released CLI played it
    level: Level
    claim: str | None
    verdict: Verdict
    message: str
    summary: str
    fix: str
    rerun: str
    reason: str | None = None  # the baseline's, for a known failure
    stale: bool = False  # the baseline lists it, and it no longer fails
    seconds: float = 0
    evidence: Evidence | None = None

    @property
    def family(self) -> str:
        return self.guarantee.partition(".")[0]

    def breaks(self, strict: bool) -> bool:
        """Whether this result fails a run."""
        binding = strict or self.level == "must" or self.claim is not None
        return self.stale or (self.verdict == "fail" and binding)


class Report(Struct, frozen=True, kw_only=True):
    """All the results of a run."""

    format: Literal[1] = 1
    strict: bool = False
    orphans: tuple[str, ...] = ()  # baseline entries that name no result
    results: tuple[Result, ...]

    @property
    def stale(self) -> list[str]:
        no_longer_failing = (
            f"{r.bridge}: {r.id} on {r.cli} {r.cli_version}" for r in self.results if r.stale
        )
        return [*no_longer_failing, *self.orphans]

    @property
    def status(self) -> int:
        if self.orphans or any(result.breaks(self.strict) for result in self.results):
            return 1
        return 3 if any(result.verdict in ("untested", "error") for result in self.results) else 0

    @property
    def conclusion(self) -> str:
        if self.stale and not any(r.breaks(self.strict) and not r.stale for r in self.results):
            return "The baseline is stale"
        return {0: "Conforms", 1: "Does not conform", 3: "Not fully tested"}[self.status]
