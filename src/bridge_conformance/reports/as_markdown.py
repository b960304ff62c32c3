"""The report as Markdown, for a pull request or a job's summary."""

import re
from collections.abc import Iterator, Sequence

from bridge_conformance.reports import wording
from bridge_conformance.reports.matrix import matrix
from bridge_conformance.results import Report, Result
from bridge_conformance.text import printable

_MAX_SECTIONS = 30  # a comment on GitHub takes 65,536 characters


def render(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    results = report.results
    yield f"## bridge-conformance: {report.conclusion.lower()}"
    yield f"{', '.join(map(_code, dict.fromkeys(r.bridge for r in results)))}: {wording.totals(results)}."
    if report.stale:
        yield from (wording.STALE_ADVICE, _fenced("\n".join(report.stale)))
    failures = sorted(wording.failures(results), key=lambda group: not group[0].breaks(strict=False))
    sections = failures + wording.unsettled(results)
    for group in sections[:_MAX_SECTIONS]:
        first, others = group[0], f", and {len(group) - 1} more" * (len(group) > 1)
        label = wording.LABELS[first.verdict]
        yield f"### {label} {_code(first.guarantee)} ({first.level}) in {_code(first.bridge)}{others}"
        yield _fenced(wording.as_plain_text(wording.account(first)))
    if len(sections) > _MAX_SECTIONS:
        yield f"And {len(sections) - _MAX_SECTIONS} more, which the table below marks."
    yield from ("<details><summary>Every guarantee that applies</summary>", table(results), "</details>")


def table(results: Sequence[Result]) -> str:
    grid = matrix(results)
    rows = [["Guarantee", *(f"{_code(bridge)} {_code(cli)}" for bridge, cli in grid.columns)]]
    rows += [["---"] * len(rows[0])]
    rows += [[_code(name), *map(wording.LABELS.__getitem__, row)] for name, row in grid.verdicts().items()]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows)


def _code(text: str) -> str:
    """Only in code does GitHub leave mentions, links and markup alone."""
    ticks, pad = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{pad}{' '.join(printable(text).split())}{pad}{ticks}"


def _fenced(text: str) -> str:
    return f"{_ticks(text, 3)}text\n{printable(text)}\n{_ticks(text, 3)}"


def _ticks(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
