"""`bridge-conformance list`"""

from collections.abc import Callable, Iterator

import click

from bridge_conformance.cli.own_files import with_catalogue
from bridge_conformance.planning.bridges import shipped_bridges
from bridge_conformance.planning.catalogue import Catalogue
from bridge_conformance.reports.style import heading
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.reader import read
from bridge_conformance.text import printable

Rows = Iterator[tuple[str, ...]]


def _guarantees(catalogue: Catalogue) -> Rows:
    for name, guarantee in catalogue.guarantees.items():
        yield name, "claimed" if guarantee.claim else guarantee.level, guarantee.summary


def _scenarios(catalogue: Catalogue) -> Rows:
    for name, scenario in catalogue.scenarios.items():
        origin = scenario.origin
        yield (
            name,
            "-" if not origin else "recorded" if origin.recorded else "synthetic",
            scenario.description,
        )


def _claims(catalogue: Catalogue) -> Rows:
    for claim in catalogue.claims:
        yield claim, ", ".join(guarantee.id for guarantee in catalogue.promised_by(claim))


def _bridges(catalogue: Catalogue) -> Rows:
    for name, files in shipped_bridges().items():
        if name == files[0].stem and len(files) == 1:
            description = read(files[0], Description)
            yield name, description.kind, "+".join(description.cli), description.about
        else:
            yield name, "-", "-", f"All of {', '.join(file.stem for file in files)}."


_KINDS: dict[str, Callable[[Catalogue], Rows]] = {
    "guarantees": _guarantees,
    "scenarios": _scenarios,
    "claims": _claims,
    "bridges": _bridges,
}


@click.command()
@click.argument("kinds", type=click.Choice(list(_KINDS)), nargs=-1)
@with_catalogue
def command(kinds: tuple[str, ...], catalogue: Catalogue) -> None:
    """List the guarantees, scenarios, claims and known bridges, one to a line, or only the kinds named.

    A guarantee is a `must`, a `should`, or applies only when `claimed`. `explain ID` says more.
    """
    tables = {kind: _table(_KINDS[kind](catalogue)) for kind in kinds or _KINDS}
    titled = (f"{heading(kind.title())}\n{table}" for kind, table in tables.items())
    click.echo("\n\n".join(titled if len(tables) > 1 else tables.values()))


def _table(rows: Rows) -> str:
    cells = [[printable(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
