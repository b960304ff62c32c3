"""`bridge-conformance run`"""

import re
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from types import FrameType

import click

from bridge_conformance.errors import UsageError
from bridge_conformance.planning import selection
from bridge_conformance.planning.bridges import DEFAULT_FILE, find_bridges
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import Settings, installed_clis, plan
from bridge_conformance.reports import files, terminal
from bridge_conformance.reports.matrix import totals
from bridge_conformance.reports.progress import Progress
from bridge_conformance.reports.style import heading
from bridge_conformance.results import Result, exit_status
from bridge_conformance.running.job import run_items, unfinished

_PATH = click.Path(path_type=Path)
_FILE = click.Path(path_type=Path, dir_okay=False, writable=True, readable=False)
_MEANINGS = {0: "Conforms", 1: "Does not conform", 3: "Not fully tested"}


def _shard(context: click.Context, parameter: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("expected I/N with I from 1 to N, such as 2/3")
    return int(match[1]), int(match[2])


@click.command()
@click.argument("names", metavar="[BRIDGE]...", nargs=-1)
@click.option(
    "-k", "keywords", metavar="EXPR", default="", help="Select by guarantee or scenario id, as in pytest."
)
@click.option("--strict", is_flag=True, help="Let a `should` fail the run too.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Run at most N cases at once.")
@click.option("--shard", metavar="I/N", default="1/1", callback=_shard, help="Run one part of N.")
@click.option("--keep", is_flag=True, help="Keep each case's scratch folder.")
@click.option("--real", is_flag=True, help="Use the released CLIs on PATH, behind a loopback model server.")
@click.option("--codex-version", metavar="V|all", help="[default: the description's, or the newest]")
@click.option("--claude-version", metavar="V|all", help="[default: the description's, or the newest]")
@click.option("--guarantees", type=_PATH, multiple=True, help="A file or folder of your own guarantees.")
@click.option("--scenarios", type=_PATH, multiple=True, help="A file or folder of your own scenarios.")
@click.option("--json", "json_file", type=_FILE, metavar="F", help="Write the results as JSON.")
@click.option("-v", "--verbose", is_flag=True, help="List every result.")
def command(
    names: tuple[str, ...],
    keywords: str,
    strict: bool,
    jobs: int | None,
    shard: tuple[int, int],
    keep: bool,
    real: bool,
    codex_version: str | None,
    claude_version: str | None,
    guarantees: tuple[Path, ...],
    scenarios: tuple[Path, ...],
    json_file: Path | None,
    verbose: bool,
) -> None:
    """Check bridges against the guarantees.

    BRIDGE is a description's path or a shipped name, by default bridge.yaml.

    \b
    Exit status: 0  conforms
                 1  a `must` or a claimed guarantee failed
                 2  bad usage or a bad file
                 3  nothing failed, but something could not be tested
    """
    started = time.monotonic()
    if real and (codex_version or claude_version):
        raise UsageError("--real uses the releases on PATH, so it takes no version")
    bridges = [bridge for name in dict.fromkeys(names or [DEFAULT_FILE]) for bridge in find_bridges(name)]
    installed = installed_clis(bridges) if real else None
    settings = Settings(
        {"codex": codex_version, "claude": claude_version}, installed, guarantees, scenarios, jobs, keep
    )
    items = selection.shard(selection.matching(plan(bridges, settings), keywords), *shard)
    if not items:
        raise UsageError("this shard selects nothing; use fewer shards")
    results, stopped_by = _run(items, settings)

    side_by_side = len(names) > 1 or len({(r.bridge, r.id) for r in results}) < len(results)
    status = exit_status(results, strict)
    try:
        if json_file:
            files.write(json_file, files.as_json(results))
    finally:
        click.echo("\n".join(terminal.summary(results, side_by_side=side_by_side, verbose=verbose)))
        meaning = "Interrupted" if stopped_by else _MEANINGS[status]
        click.echo(f"\n{heading(meaning)}: {totals(results)}, in {time.monotonic() - started:.1f} s")
    sys.exit(128 + stopped_by if stopped_by else status)


def _run(items: Sequence[Item], settings: Settings) -> tuple[list[Result], int]:
    """Every item's result, in the plan's order, and the signal that cut the run short, if one did."""
    signals: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        signals.append(number)
        if len(signals) == 1:  # a second one must not cut the cleaning up short
            raise KeyboardInterrupt

    progress, results = Progress(items, settings.real is not None), {}
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)
    try:
        with closing(run_items(items, settings)) as finished:
            for item, result in finished:
                results[item] = result
                progress.add(item, result)
    except KeyboardInterrupt:
        pass
    progress.clear()
    return [results.get(item) or unfinished(item, settings, bool(signals)) for item in items], next(
        iter(signals), 0
    )
