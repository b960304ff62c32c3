"""The summary of a run, as lines for a terminal."""

from collections.abc import Iterator, Sequence

from bridge_conformance.reports import wording
from bridge_conformance.reports.matrix import matrix, worst
from bridge_conformance.reports.style import field, heading, label
from bridge_conformance.results import Report, Result
from bridge_conformance.text import printable


def summary(report: Report, *, side_by_side: bool, verbose: bool) -> Iterator[str]:
    """What matters most comes last, where the terminal leaves it in view."""
    results = report.results
    if verbose:
        yield from ("", *map(_one_line, results))
    for group in sorted(wording.failures(results), key=lambda group: group[0].breaks(strict=False)):
        yield from ("", *failure(group, verbose))
    for first, *others in wording.unsettled(results):
        more = f" and {len(others)} more" * bool(others)
        yield from ("", f"{label(first.verdict)} {heading(first.id)}{more} in {printable(first.bridge)}")
        yield from (field(*finding) for finding in wording.findings(first))
    if report.stale:
        yield from ("", heading(wording.STALE_ADVICE), *(f"  {printable(entry)}" for entry in report.stale))
    yield ""
    several_releases = len({(result.bridge, result.id) for result in results}) < len(results)
    yield from _matrix(results) if side_by_side or several_releases else _families(results)


def failure(results: Sequence[Result], verbose: bool = False) -> Iterator[str]:
    """The failures of one guarantee. Those that were found in the same words are only listed."""
    first = results[0]
    title = f"{label(first.verdict)} {heading(first.guarantee)}"
    yield f"{title} ({wording.level(first)}) in {printable(first.bridge)}"
    yield field("Promised", first.summary)
    for shown, *alike in wording.grouped(results, lambda r: (r.id, r.cli_version) if verbose else r.message):
        yield field("Case", wording.case(shown))
        yield from (field(*finding) for finding in wording.findings(shown))
        if alike:
            yield field("Also", "\n".join(map(wording.case, alike)))
    yield field("Fix", first.fix)


def _one_line(result: Result) -> str:
    reason = f": {result.message.splitlines()[0]}" if result.message else ""
    return f"  {label(result.verdict, 9)}" + printable(
        f"{result.bridge} {result.id} {result.cli_version}{reason}"
    )


def _families(results: Sequence[Result]) -> Iterator[str]:
    """A line for each family that applies, with the guarantees that it breaks."""
    for family in wording.grouped(results, lambda result: result.family):
        if (verdict := worst(family)) != "not-applicable":
            yield f"  {label(verdict, 9)}{printable(family[0].family):<11} {wording.totals(family)}"
            broken = {f"{r.guarantee} ({r.level})": None for r in family if r.verdict == "fail"}
            yield from (f"{'':13}{printable(name)}" for name in broken)


def _matrix(results: Sequence[Result]) -> Iterator[str]:
    grid = matrix(results)
    bridges = list(dict.fromkeys(bridge for bridge, _ in grid.columns))
    numbers = {bridge: f"{number}:" * (len(bridges) > 1) for number, bridge in enumerate(bridges, 1)}
    titles = [f"{numbers[bridge] + cli:<8}  " for bridge, cli in grid.columns]
    name_width = max(map(len, grid.rows), default=0) + 2
    if len(bridges) > 1:
        yield from (f"  {numbers[bridge]} {printable(bridge)}" for bridge in bridges)
    yield "  " + heading(" " * name_width + "".join(titles).rstrip())
    for name, verdicts in grid.verdicts().items():
        cells = (label(verdict, len(title)) for verdict, title in zip(verdicts, titles, strict=True))
        yield f"  {printable(name):<{name_width}}{''.join(cells).rstrip()}"
