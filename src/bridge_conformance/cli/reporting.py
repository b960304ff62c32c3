"""What `run` and `merge` share: the options for reports, and the ending."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from bridge_conformance.reports import terminal
from bridge_conformance.reports.files import FORMATS, vet_target, write_reports
from bridge_conformance.reports.style import heading
from bridge_conformance.reports.wording import totals
from bridge_conformance.results import Report

FILE = click.Path(path_type=Path, dir_okay=False, readable=False)


def report_options(command: Callable[..., None]) -> Callable[..., Any]:
    options = [
        click.option("--strict", is_flag=True, help="Let a `should` fail the run too."),
        click.option("-v", "--verbose", is_flag=True, help="List every result, and every failure in full."),
    ]
    for name, words in FORMATS.items():
        text = f"Write the report as {words}."
        options.append(click.option(f"--{name}", type=FILE, metavar="F", help=text, callback=_vetted))
    for option in reversed(options):
        command = option(command)
    return command


def _vetted(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    return path and vet_target(path)


def conclude(
    report: Report, paths: Mapping[str, Path | None], *, side_by_side: bool, verbose: bool, note: str = ""
) -> None:
    try:
        write_reports(report, paths)
    finally:
        click.echo("\n".join(terminal.summary(report, side_by_side=side_by_side, verbose=verbose)))
        click.echo(f"\n{heading(report.conclusion)}: {totals(report.results)}{note}")
