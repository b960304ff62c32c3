"""`bridge-conformance init`"""

import os
from pathlib import Path

import click
from msgspec import structs

from bridge_conformance.cli.launch_line import TakesLaunchLine, described
from bridge_conformance.detection.writing import as_yaml
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import DEFAULT_FILE
from bridge_conformance.shipped import Cli, choose_releases


@click.command(cls=TakesLaunchLine, options_metavar="[OPTIONS] -- CMD...")
@click.option("--mcp", is_flag=True, help="CMD starts an MCP server on stdio.")
@click.option("--codex-version", metavar="V|all", help="The releases to pin. [default: the newest]")
@click.option("--claude-version", metavar="V|all", help="The releases to pin. [default: the newest]")
def command(
    mcp: bool, codex_version: str | None, claude_version: str | None, launch_line: tuple[str, ...] | None
) -> None:
    """Describe a bridge by trying it against the fakes, and write bridge.yaml here.

    \b
    bridge-conformance init --mcp -- npx -y my-bridge
    bridge-conformance init -- ./ask.sh '{prompt}'
    """
    exists = UsageError(f"{DEFAULT_FILE} already exists here; move it away to have it written anew")
    if os.path.lexists(DEFAULT_FILE):
        raise exists
    wishes: dict[Cli, str | None] = {"codex": codex_version, "claude": claude_version}
    detected = described(launch_line or (), mcp, wishes)
    versions = {cli: choose_releases(cli, wishes[cli]) for cli in detected.description.cli}
    text = as_yaml(structs.replace(detected.description, versions=versions), detected.notes)
    try:
        with Path(DEFAULT_FILE).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise exists from None
    except OSError as error:
        raise UsageError(f"cannot write {DEFAULT_FILE}: {error.strerror}") from None
    click.echo(f"Wrote {DEFAULT_FILE}. Check the bridge with: bridge-conformance run")
