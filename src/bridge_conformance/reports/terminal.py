"""The summary of a run, as lines for a terminal."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from bridge_conformance.reports.matrix import matrix, totals, worst
from bridge_conformance.reports.style import field, heading, label
from bridge_conformance.results import Result
from bridge_conformance.text import printable


def summary(results: Sequence[Result], *, side_by_side: bool, verbose: bool) -> Iterator[str]:
    # What matters most comes last, where the terminal leaves it in view.
    failed = sorted((r for r in results if r.verdict == "fail"), key=lambda r: r.breaks(strict=False))
    if verbose:
        yield from ("", *map(_one_line, results))
    for same_guarantee in _grouped(failed, lambda r: (r.bridge, r.guarantee)):
        yield from ("", *failure(same_guarantee))
    unsettled = (result for result in results if result.verdict in ("untested", "error"))
    for same_cause in _grouped(unsettled, lambda r: (r.bridge, r.verdict, r.message)):
        yield from ("", *_unsettled(same_cause))
    yield ""
    yield from _matrix(results) if side_by_side else _families(results)


def failure(results: Sequence[Result]) -> Iterator[str]:
    """The failures of one guarantee. One that repeats on several releases is shown once."""
    first = results[0]
    level = f"{first.level}, claimed as {first.claim}" if first.claim else first.level
    yield f"{label(first.verdict)} {heading(first.guarantee)} ({level}) in {printable(first.bridge)}"
    yield field("Promised", first.summary)
    for same_case in _grouped(results, lambda result: result.id):
        result, releases = same_case[-1], ", ".join(result.cli_version for result in same_case)
        variant = f" ({result.variant})" if result.variant else ""
        yield field("Case", f"{result.scenario}, {result.operation}{variant}, {result.cli} {releases}")
        yield from _evidence(result)
    yield field("Fix", first.fix)


def _evidence(result: Result) -> Iterator[str]:
    yield field("Found", result.message)
    if result.evidence:
        yield field("CLI", *result.evidence.cli_did)
        yield field("Bridge", result.evidence.bridge_returned)
        if result.evidence.folder:
            yield field("$CASE", result.evidence.folder, wrap=False)
    yield field("Rerun", result.rerun, wrap=False)


def _unsettled(results: Sequence[Result]) -> Iterator[str]:
    first, others = results[0], f" and {len(results) - 1} more" * (len(results) > 1)
    yield f"{label(first.verdict)} {heading(first.id)}{others} in {printable(first.bridge)}"
    yield from _evidence(first)


def _one_line(result: Result) -> str:
    reason = f": {result.message.splitlines()[0]}" if result.message else ""
    return f"  {label(result.verdict, 9)}" + printable(
        f"{result.bridge} {result.id} {result.cli_version}{reason}"
    )


def _families(results: Sequence[Result]) -> Iterator[str]:
    """A line for each family that applies, with the guarantees that it breaks."""
    for family in _grouped(results, lambda result: result.family):
        if (verdict := worst(family)) != "not-applicable":
            yield f"  {label(verdict, 9)}{family[0].family:<12}{totals(family)}"
            for broken in _grouped((r for r in family if r.verdict == "fail"), lambda r: r.guarantee):
                yield f"{'':13}{broken[0].guarantee} ({broken[0].level})"


def _matrix(results: Sequence[Result]) -> Iterator[str]:
    table = matrix(results)
    bridges = list(dict.fromkeys(bridge for bridge, _ in table.columns))
    name_width = max(map(len, table.rows), default=0) + 2
    numbers = {bridge: f"{number}:" * (len(bridges) > 1) for number, bridge in enumerate(bridges, 1)}
    titles = {column: numbers[column[0]] + column[1] for column in table.columns}
    widths = {column: max(len(title), len("untested")) + 2 for column, title in titles.items()}
    if len(bridges) > 1:
        yield from (f"  {numbers[bridge]} {printable(bridge)}" for bridge in bridges)
    yield "  " + heading(
        " " * name_width + "".join(titles[c].ljust(widths[c]) for c in table.columns).rstrip()
    )
    for name, cells in table.rows.items():
        verdicts = {column: worst(cells.get(column, ())) for column in table.columns}
        if set(verdicts.values()) != {"not-applicable"}:
            yield (
                f"  {name:<{name_width}}" + "".join(label(v, widths[c]) for c, v in verdicts.items()).rstrip()
            )


def _grouped(results: Iterable[Result], key: Callable[[Result], Hashable]) -> list[list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return list(groups.values())
