"""`bridge-conformance draft-release`"""

from importlib import import_module
from pathlib import Path

import click

from bridge_conformance.engine.network import keep_to_loopback
from bridge_conformance.shipped import CLIS, Cli
from bridge_conformance.upstream.installed import find_installed


@click.command()
@click.argument("cli", type=click.Choice(CLIS), metavar="CLI")
@click.argument("path", type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path))
def command(cli: Cli, path: Path) -> None:
    """Print a draft of the data that a fake needs to play the release of CLI at PATH.

    Save it as fake_clis/releases/CLI/VERSION.yaml, then correct it until `verify` finds no difference.
    """
    keep_to_loopback()
    find_installed(cli, path)  # refuses a program that is not this CLI
    click.echo(import_module(f"bridge_conformance.fakes.{cli}.draft").draft(path.absolute()), nl=False)
