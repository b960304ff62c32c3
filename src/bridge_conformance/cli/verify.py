"""`bridge-conformance verify`"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path

import click

from bridge_conformance.engine.worker import stream
from bridge_conformance.errors import UsageError
from bridge_conformance.fidelity.comparison import Comparison, Verification, trials
from bridge_conformance.fidelity.surfaces import SURFACES
from bridge_conformance.shipped import CLIS, Cli
from bridge_conformance.spec.scenario import find_scenario, shipped_scenarios
from bridge_conformance.text import printable, shortened
from bridge_conformance.upstream.installed import Installed, find_installed, install_line

_EXECUTABLE = click.Path(exists=True, dir_okay=False, executable=True, path_type=Path)
_SHOWN_LINES = 40
_COLOURS = {"-": "red", "+": "green"}


@click.command()
@click.argument("names", metavar="[SCENARIO]...", nargs=-1)
@click.option("--codex", type=_EXECUTABLE, help="The released codex.")
@click.option("--claude", type=_EXECUTABLE, help="The released claude.")
@click.option(
    "--surface",
    "surfaces",
    multiple=True,
    type=click.Choice([surface.name for surface in SURFACES]),
    help="Compare only this way of calling a CLI. May be repeated.",
)
@click.option("-j", "--jobs", type=click.IntRange(min=1), metavar="N", help="Run at most N CLIs at a time.")
@click.option(
    "--reuse",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="DIR",
    help="Keep what the released CLIs did in DIR, so that the next run plays only the fakes.",
)
@click.option("--full", is_flag=True, help="Show long differences whole.")
def command(
    names: tuple[str, ...],
    codex: Path | None,
    claude: Path | None,
    surfaces: tuple[str, ...],
    jobs: int | None,
    reuse: Path | None,
    full: bool,
) -> None:
    """Play scenarios on the fakes and on the installed CLIs, and show the differences.

    SCENARIO is a shipped name or a path; the default is all that are shipped. The CLIs are those
    that the options name, or else those on PATH. They need no login and reach no service.
    """
    scenarios = {name: find_scenario(name) for name in names or shipped_scenarios()}
    installed = _installed({"codex": codex, "claude": claude})
    selected = trials(scenarios, installed, surfaces)
    if not selected:
        raise UsageError("none of these scenarios and surfaces is for an installed CLI")
    for release in installed:
        click.echo(_heading(release))
    if reuse:
        reuse.mkdir(parents=True, exist_ok=True)
    counts: Counter[str] = Counter()
    shown: dict[tuple[str, ...], str] = {}
    skips: dict[tuple[str, Cli, str], list[str]] = defaultdict(list)
    with closing(stream(Verification(selected, jobs, reuse))) as comparisons:
        for comparison in comparisons:
            trial = comparison.trial
            counts["skipped" if comparison.skipped else "differ" if comparison.differences else "same"] += 1
            if comparison.skipped:
                skips[trial.name, trial.installed.cli, comparison.skipped].append(trial.surface_name)
            for line in _report(comparison, shown, full):
                click.secho(printable(line), fg=_COLOURS.get(line[:1]))
    click.echo()
    planned = Counter((trial.name, trial.installed.cli) for trial in selected)
    for (name, cli, reason), where in sorted(skips.items()):
        which = "every surface" if len(where) == planned[name, cli] else ", ".join(sorted(where))
        click.echo(printable(f"not compared: {name}, {cli} on {which}: {reason}"))
    click.echo(f"{counts['same']} same, {counts['differ']} different, {counts['skipped']} not compared")
    if counts.total() < len(selected):
        raise UsageError(f"the run broke off after {counts.total()} of {len(selected)} comparisons")
    if counts["skipped"] == len(selected):
        raise UsageError("nothing could be compared")
    sys.exit(1 if counts["differ"] else 0)


def _installed(paths: Mapping[Cli, Path | None]) -> list[Installed]:
    found = {cli: find_installed(cli, paths[cli]) for cli in [cli for cli in CLIS if paths[cli]] or CLIS}
    missing = "\n".join(install_line(cli) for cli, release in found.items() if release is None)
    if not any(found.values()):
        raise UsageError(missing)
    if missing:
        click.echo(missing)
    return [release for release in found.values() if release]


def _heading(release: Installed) -> str:
    if release.version == release.nearest_fake:
        return f"{release.cli} {release.version} (-) against its fake (+)"
    return (
        f"Drift report: there is no fake for {release.cli} {release.version} (-), "
        f"so it is compared with the one for {release.nearest_fake} (+)"
    )


def _report(comparison: Comparison, shown: dict[tuple[str, ...], str], full: bool) -> Iterator[str]:
    """A difference that is in `shown` already gets only one line."""
    trial = comparison.trial
    for title, diff in comparison.differences.items():
        where = f"{trial.name}, {trial.installed.cli} {trial.surface_name}"
        first = shown.setdefault((title, *(line for line in diff if line[0] in "+-")), where)
        if first != where:
            yield f"{where}: {title}, as in {first}"
            continue
        yield f"\n{where}: {title}"
        lines = [" ..." if line.startswith("@@") else line for line in diff[1:]]
        yield from lines if full else (shortened(line, 300) for line in lines[:_SHOWN_LINES])
        if not full and len(lines) > _SHOWN_LINES:
            yield f" and {len(lines) - _SHOWN_LINES} more lines, which --full shows"
