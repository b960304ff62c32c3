"""`bridge-conformance run`"""

import signal
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from types import FrameType

import click

from bridge_conformance.baselines import Baselines
from bridge_conformance.cli.launch_line import TakesLaunchLine, bridge_from
from bridge_conformance.cli.own_files import own_file_options
from bridge_conformance.cli.reporting import FILE, conclude, report_options
from bridge_conformance.errors import UsageError
from bridge_conformance.planning import selection
from bridge_conformance.planning.bridges import DEFAULT_FILE, find_bridges
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import Settings, installed_clis, plan
from bridge_conformance.reports.progress import Progress
from bridge_conformance.results import Result
from bridge_conformance.running.job import run_items, unfinished
from bridge_conformance.shipped import Cli


@click.command(cls=TakesLaunchLine)
@click.argument("names", metavar="[BRIDGE]... [-- CMD...]", nargs=-1)
@click.option("--mcp", is_flag=True, help="CMD starts an MCP server on stdio.")
@click.option(
    "-k", "keywords", metavar="EXPR", default="", help="Select by guarantee or scenario id, as in pytest."
)
@click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Run at most N cases at once.")
@click.option("--shard", metavar="I/N", default="1/1", help="Run one part of N.")
@click.option("--keep", is_flag=True, help="Keep each case's scratch folder.")
@click.option("--real", is_flag=True, help="Use the released CLIs on PATH, behind a loopback model server.")
@click.option("--codex-version", metavar="V|all", help="[default: the description's, or the newest]")
@click.option("--claude-version", metavar="V|all", help="[default: the description's, or the newest]")
@own_file_options
@click.option("--baseline", type=FILE, metavar="F", help="Known failures.  [default: the description's]")
@click.option("--update-baseline", is_flag=True, help="Write this run's failures to the baseline.")
@report_options
def command(
    names: tuple[str, ...],
    launch_line: tuple[str, ...] | None,
    mcp: bool,
    keywords: str,
    strict: bool,
    jobs: int | None,
    shard: str,
    keep: bool,
    real: bool,
    codex_version: str | None,
    claude_version: str | None,
    guarantees: tuple[Path, ...],
    scenarios: tuple[Path, ...],
    baseline: Path | None,
    update_baseline: bool,
    verbose: bool,
    **report_paths: Path | None,
) -> None:
    """Check bridges against the guarantees.

    BRIDGE is a description's path or a shipped name, by default bridge.yaml. A bridge with no
    description goes after --, as an MCP server or as a command that holds '{prompt}'.

    \b
    Exit status: 0  conforms
                 1  a `must` or a claimed guarantee failed, or the baseline is stale
                 2  bad usage or a bad file
                 3  nothing failed, but something could not be tested
    """
    started = time.monotonic()
    if real and (codex_version or claude_version):
        raise UsageError("--real uses the releases on PATH, so it takes no version")
    if mcp and launch_line is None:
        raise UsageError("put -- before the server's command, such as: run --mcp -- npx -y my-bridge")
    names = names or ((DEFAULT_FILE,) if launch_line is None else ())
    bridges = [bridge for name in dict.fromkeys(names) for bridge in find_bridges(name)]
    versions: dict[Cli, str | None] = {"codex": codex_version, "claude": claude_version}
    if launch_line is not None:
        bridges.append(bridge_from(launch_line, mcp, versions))
    installed = installed_clis(bridges) if real else None
    settings = Settings(versions, installed, guarantees, scenarios, jobs, keep)
    baselines = Baselines(bridges, baseline, update_baseline)
    everything = plan(bridges, settings)
    if not any(item.case for item in everything):
        raise UsageError(f"nothing can be checked: {next(i.reason for i in everything if i.concerns)}")
    items = selection.shard(selection.matching(everything, keywords), *selection.parse_shard(shard))
    if not items:
        raise UsageError("this shard selects nothing; use fewer shards")
    results, stopped_by = _run(items, settings, baselines)

    planned = set() if keywords else {(item.bridge.name, item.id) for item in everything}
    report = baselines.report(results, planned, strict)
    note = f", in {time.monotonic() - started:.1f} s"
    conclude(
        report, report_paths, side_by_side=len(names) + bool(launch_line) > 1, verbose=verbose, note=note
    )
    sys.exit(128 + stopped_by if stopped_by else report.status)


def _run(items: Sequence[Item], settings: Settings, baselines: Baselines) -> tuple[list[Result], int]:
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
                progress.add(item, baselines.apply(result))
    except KeyboardInterrupt:
        pass
    progress.clear()
    stopped_by = signals[0] if signals else 0
    return [results.get(item) or unfinished(item, settings, bool(stopped_by)) for item in items], stopped_by
