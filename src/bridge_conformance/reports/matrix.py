"""Guarantees by bridge, CLI and release: each cell has the worst verdict of its results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bridge_conformance.results import Result, Verdict

WORST_FIRST: tuple[Verdict, ...] = ("error", "fail", "untested", "known", "pass", "not-applicable")

Column = tuple[str, str]  # the bridge, and the CLI with its release if there are several


@dataclass(frozen=True)
class Matrix:
    columns: list[Column]
    rows: dict[str, dict[Column, list[Result]]]  # by guarantee


def matrix(results: Sequence[Result]) -> Matrix:
    repeats = Counter((result.bridge, result.cli, result.id) for result in results)
    by_release = {(bridge, cli) for (bridge, cli, _), count in repeats.items() if count > 1}
    rows: dict[str, dict[Column, list[Result]]] = defaultdict(lambda: defaultdict(list))
    columns: dict[Column, None] = {}
    for result in results:
        release = f" {result.cli_version}" * ((result.bridge, result.cli) in by_release)
        column = (result.bridge, result.cli + release)
        columns[column] = None
        rows[result.guarantee][column].append(result)
    return Matrix(list(columns), {name: dict(cells) for name, cells in rows.items()})


def worst(results: Iterable[Result]) -> Verdict:
    return min((result.verdict for result in results), key=WORST_FIRST.index, default="not-applicable")


def totals(results: Iterable[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    words = {"error": "with errors", "fail": "failed", "pass": "passed", "not-applicable": "not applicable"}
    return ", ".join(f"{counts[v]} {words.get(v, v)}" for v in WORST_FIRST if counts[v]) or "no results"
