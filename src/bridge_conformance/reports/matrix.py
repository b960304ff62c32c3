"""Guarantees by bridge, CLI and release: each cell has the worst verdict of its results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bridge_conformance.results import Result, Verdict
from bridge_conformance.shipped import Cli, version_key

WORST_FIRST: tuple[Verdict, ...] = ("error", "fail", "untested", "known", "pass", "not-applicable")

Column = tuple[str, str]  # the bridge, and the CLI with its release if there are several


@dataclass(frozen=True)
class Matrix:
    columns: list[Column]
    rows: dict[str, dict[Column, list[Result]]]  # by guarantee

    def verdicts(self) -> dict[str, list[Verdict]]:
        """A verdict for each column, in the rows that apply somewhere."""
        rows = {name: [worst(cells.get(c, ())) for c in self.columns] for name, cells in self.rows.items()}
        return {name: verdicts for name, verdicts in rows.items() if set(verdicts) != {"not-applicable"}}


def matrix(results: Sequence[Result]) -> Matrix:
    repeats = Counter((result.bridge, result.cli, result.id) for result in results)
    by_release = {(bridge, cli) for (bridge, cli, _), count in repeats.items() if count > 1}
    rows: dict[str, dict[Column, list[Result]]] = defaultdict(lambda: defaultdict(list))
    columns: dict[Column, tuple[str, Cli, tuple[int, ...]]] = {}
    for result in results:
        release = f" {result.cli_version}" * ((result.bridge, result.cli) in by_release)
        column = (result.bridge, result.cli + release)
        columns[column] = result.bridge, result.cli, version_key(result.cli_version)
        rows[result.guarantee][column].append(result)
    order = list(dict.fromkeys((result.bridge, result.cli) for result in results))
    return Matrix(
        sorted(columns, key=lambda column: (order.index(columns[column][:2]), columns[column][2])),
        {name: dict(cells) for name, cells in rows.items()},
    )


def worst(results: Iterable[Result]) -> Verdict:
    return min((result.verdict for result in results), key=WORST_FIRST.index, default="not-applicable")
