"""The one result model behind every report."""

from collections.abc import Iterable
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
    level: Level
    claim: str | None
    verdict: Verdict
    message: str
    summary: str
    fix: str
    rerun: str
    seconds: float = 0
    evidence: Evidence | None = None

    @property
    def family(self) -> str:
        return self.guarantee.partition(".")[0]

    def breaks(self, strict: bool) -> bool:
        """Whether this result fails a run."""
        return self.verdict == "fail" and (strict or self.level == "must" or self.claim is not None)


class Report(Struct, frozen=True, kw_only=True):
    """The JSON report."""

    format: Literal[1] = 1
    results: tuple[Result, ...]


def exit_status(results: Iterable[Result], strict: bool) -> int:
    statuses = {
        1 if result.breaks(strict) else 3 * (result.verdict in ("untested", "error")) for result in results
    }
    return 1 if 1 in statuses else max(statuses, default=0)
