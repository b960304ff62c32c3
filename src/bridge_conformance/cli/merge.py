"""`bridge-conformance merge`"""

import sys
from pathlib import Path

import click
from msgspec import structs

from bridge_conformance.cli.reporting import FILE, conclude, report_options
from bridge_conformance.errors import UsageError
from bridge_conformance.reports.files import merged, read_report


@click.command()
@click.argument("files", metavar="REPORT.json...", type=FILE, nargs=-1, required=True)
@report_options
def command(files: tuple[Path, ...], strict: bool, verbose: bool, **paths: Path | None) -> None:
    """Join JSON reports, such as those of shards, and exit as one run would have.

    With one report, this turns it into the other formats.
    """
    report = merged([read_report(file) for file in files])
    if not report.results:
        raise UsageError("these reports hold no results")
    report = structs.replace(report, strict=strict or report.strict)
    conclude(
        report, paths, side_by_side=len({result.bridge for result in report.results}) > 1, verbose=verbose
    )
    sys.exit(report.status)
