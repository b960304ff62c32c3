"""The words that every report uses for a result."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from bridge_conformance.reports.matrix import WORST_FIRST
from bridge_conformance.results import Result, Verdict

STALE_ADVICE = "These baseline entries no longer fail. Remove them, or run with --update-baseline."
LABELS: dict[Verdict, str] = {
    "pass": "ok",
    "fail": "FAIL",
    "known": "known",
    "not-applicable": "-",
    "untested": "untested",
    "error": "ERROR",
}
_COUNTED = {"error": "with errors", "fail": "failed", "pass": "passed", "not-applicable": "not applicable"}


def totals(results: Iterable[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    return ", ".join(f"{counts[v]} {_COUNTED.get(v, v)}" for v in WORST_FIRST if counts[v]) or "no results"


def level(result: Result) -> str:
    return f"{result.level}, claimed as {result.claim}" if result.claim else result.level


def case(result: Result) -> str:
    variant = f" ({result.variant})" if result.variant else ""
    return f"{result.scenario}, {result.operation}{variant}, {result.cli} {result.cli_version}"


def findings(result: Result) -> Iterator[tuple[str, str]]:
    """What was seen in the result's case, as names and texts."""
    if result.message:
        yield "Found", result.message
    if result.evidence:
        yield "CLI", "\n".join(result.evidence.cli_did)
        yield "Bridge", result.evidence.bridge_returned
        if result.evidence.folder:
            yield "$CASE", result.evidence.folder
    if result.reason:
        yield "Known", result.reason
    yield "Rerun", result.rerun


def account(result: Result) -> list[tuple[str, str]]:
    fix = [("Fix", result.fix)] if result.verdict in ("fail", "known") else []
    return [("Promised", result.summary), ("Case", case(result)), *findings(result), *fix]


def as_plain_text(fields: Iterable[tuple[str, str]]) -> str:
    return "\n".join(name.ljust(10) + text.replace("\n", "\n" + " " * 10) for name, text in fields)


def grouped(results: Iterable[Result], key: Callable[[Result], Hashable]) -> list[list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return list(groups.values())


def failures(results: Iterable[Result]) -> list[list[Result]]:
    """By bridge and guarantee."""
    return grouped((r for r in results if r.verdict == "fail"), lambda r: (r.bridge, r.guarantee))


def unsettled(results: Iterable[Result]) -> list[list[Result]]:
    """What could not be tested, by bridge and cause."""
    unsure = (result for result in results if result.verdict in ("untested", "error"))
    return grouped(unsure, lambda result: (result.bridge, result.verdict, result.message))
