"""Live progress: a line for each scenario as it finishes and, on a terminal, a running count."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

import click

from bridge_conformance.planning.items import Item
from bridge_conformance.reports.matrix import worst
from bridge_conformance.reports.style import heading, label
from bridge_conformance.reports.wording import totals
from bridge_conformance.results import Result
from bridge_conformance.text import printable

_CLEAR_LINE = "\r\x1b[K"


class Progress:
    def __init__(self, items: Sequence[Item], real: bool) -> None:
        self._owed = Counter(item.scenario for item in items if item.case)
        self._played: dict[str, list[Result]] = defaultdict(list)
        self._done, self._total = 0, len(items)
        self._name_width = max(map(len, self._owed), default=0)
        self._live = sys.stdout.isatty()
        bridges = ", ".join(dict.fromkeys(item.bridge.name for item in items))
        controls = [item for item in items if item.case and not item.gate] or items
        releases = ", ".join(dict.fromkeys(f"{item.cli} {item.version}" for item in controls))
        cases = len({item.case for item in items} - {None})
        kind, noun = "released" if real else "fake", "case" if cases == 1 else "cases"
        click.echo(heading(f"Checking {bridges} on {kind} {releases}: {cases} {noun}"))

    def add(self, item: Item, result: Result) -> None:
        self._done += 1
        if item.case:
            results = self._played[item.scenario]
            results.append(result)
            if len(results) == self._owed[item.scenario] and any(result.evidence for result in results):
                self.clear()
                name = printable(item.scenario).ljust(self._name_width)
                click.echo(f"  {label(worst(results), 9)}{name}  {totals(results)}")
        if self._live:
            click.echo(f"{_CLEAR_LINE}  {self._done}/{self._total}", nl=False)

    def clear(self) -> None:
        if self._live:
            click.echo(_CLEAR_LINE, nl=False)
