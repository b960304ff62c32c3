"""`bridge-conformance explore`"""

import signal
import sys
from itertools import count, islice
from pathlib import Path

import click
from msgspec import structs

from bridge_conformance.errors import UsageError
from bridge_conformance.exploring.search import Inconclusive, Search
from bridge_conformance.exploring.variations import Variation, variations
from bridge_conformance.planning.bridges import DEFAULT_FILE, find_bridges
from bridge_conformance.planning.plan import Settings, plan
from bridge_conformance.reports import terminal, wording
from bridge_conformance.reports.style import field, heading
from bridge_conformance.results import Result
from bridge_conformance.running.verdicts import rerun_command
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import find_scenario


@click.command()
@click.argument("name", metavar="[BRIDGE]", default=DEFAULT_FILE)
@click.option("--scenario", default="answer", show_default=True, help="A shipped name or a path.")
@click.option("--operation", default="ask", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("-n", "--variations", "number", type=click.IntRange(1, 10_000), default=60, show_default=True)
@click.option("--max-failures", type=click.IntRange(min=1), default=3, show_default=True, help="To shrink.")
@click.option(
    "--out", type=click.Path(path_type=Path, file_okay=False), default="explored", show_default=True
)
@click.option("--codex-version", metavar="V")
@click.option("--claude-version", metavar="V")
def command(
    name: str,
    scenario: str,
    operation: str,
    seed: int,
    number: int,
    max_failures: int,
    out: Path,
    codex_version: str | None,
    claude_version: str | None,
) -> None:
    """Try seeded variations of a scenario against a bridge, and save each failure in its smallest form.

    Extra events and chunk boundaries must change nothing, and a cut turn must fail. The exit statuses
    are those of `run`.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that scratch files are removed
    bridge, *others = find_bridges(name)
    if others:
        raise UsageError(f"{name} has several descriptions; name one, such as {bridge.name}")
    versions: dict[Cli, str | None] = {"codex": codex_version, "claude": claude_version}
    search = Search(bridge, find_scenario(scenario), Settings(versions), operation)
    click.echo(heading(f"Exploring {bridge.name} with {number} variations of {scenario}, seed {seed}"))
    try:
        search.calibrate()
    except Inconclusive as inconclusive:
        click.echo(field("Untested", inconclusive.result.message))
        sys.exit(3)

    tried = variations(seed, number, search.steps)
    results = search.results(tried)
    click.echo(f"  {wording.totals(results)}")
    failures = [pair for pair in zip(tried, results, strict=True) if pair[1].verdict == "fail"]
    for variation, result in islice(search.minimal_failures(failures), max_failures):
        _keep(search, variation, result, out)
    unsettled = wording.unsettled(results)
    for first, *_ in unsettled:
        click.echo(field("Untested", first.message))
    sys.exit(1 if failures else 3 if unsettled else 0)


def _keep(search: Search, variation: Variation, result: Result, out: Path) -> None:
    """Save under a name that is free, and show the failure as `run` would for those files."""
    names = (f"found-{number}" for number in count(1))
    id = next(id for id in names if not any((out / path).exists() for path in search.files(variation, id)))
    search.save(variation, out, id)
    scenario, guarantee = (out / path for path in search.files(variation, id))
    settings = Settings(search.settings.versions, guarantees=(guarantee,), scenarios=(scenario,))
    items = plan([search.bridge], settings)
    rerun = next(rerun_command(i, settings) for i in items if (i.scenario, i.cli) == (id, result.cli))
    shown = structs.replace(result, guarantee=f"explore.{id}", scenario=id, rerun=rerun)
    click.echo("\n".join(["", *terminal.failure([shown]), field("Saved", f"{scenario}\n{guarantee}")]))
