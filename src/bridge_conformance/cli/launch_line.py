"""What `run` and `init` share for a bridge that is given by its command line, after `--`."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bridge_conformance.cases import Bridge
from bridge_conformance.detection.dummies import with_dummies
from bridge_conformance.reports.style import field, heading
from bridge_conformance.shipped import Cli

if TYPE_CHECKING:
    from bridge_conformance.detection.drafts import Detected


class TakesLaunchLine(click.Command):
    """Passes the words after `--` as `launch_line`, which is None if there is no `--`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        typed = tuple(args[end + 1 :])
        if (words := with_dummies(typed)) != typed:
            click.echo("The command holds a key or password. The bridge gets x's in its place.", err=True)
        ctx.params["launch_line"] = words if end < len(args) else None
        return rest


def described(words: Sequence[str], mcp: bool, versions: Mapping[Cli, str | None]) -> "Detected":
    """Detects the description, and prints what was decided."""
    from bridge_conformance.detection.job import detect
    from bridge_conformance.detection.writing import summary

    if sys.stderr.isatty():
        click.echo("Trying the bridge against the fake CLIs...", err=True)
    detected = detect(words, mcp, versions)
    description = detected.description
    click.echo(heading(f"Detected {description.name}, a bridge to {' and '.join(description.cli)}"))
    for name, text in [*summary(description), *(("note", note) for note in detected.notes)]:
        click.echo(field(name, text))
    click.echo()
    return detected


def bridge_from(words: Sequence[str], mcp: bool, versions: Mapping[Cli, str | None]) -> Bridge:
    arguments = (*["--mcp"] * mcp, "--", *words)
    return Bridge(described(words, mcp, versions).description, Path.cwd(), arguments)
