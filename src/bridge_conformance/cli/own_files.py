"""The options with which `run`, `list` and `explain` take in a user's own guarantees and scenarios."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from bridge_conformance.planning.bridges import DEFAULT_FILE, find_bridges
from bridge_conformance.planning.catalogue import shipped_catalogue


def own_file_options(command: Callable[..., None]) -> Callable[..., None]:
    for kind in ("scenarios", "guarantees"):
        text = f"A file or folder of your own {kind}."
        option = click.option(f"--{kind}", type=click.Path(path_type=Path), multiple=True, help=text)
        command = option(command)
    return command


def with_catalogue(command: Callable[..., None]) -> Callable[..., None]:
    """Give the command the `catalogue` that `run` would use here."""

    @own_file_options
    @click.option(
        "--bridge", metavar="FILE", help=f"Take those that this description names. [default: {DEFAULT_FILE}]"
    )
    @wraps(command)
    def wrapped(
        guarantees: tuple[Path, ...], scenarios: tuple[Path, ...], bridge: str | None, **others: Any
    ) -> None:
        for one in find_bridges(bridge or DEFAULT_FILE) if bridge or Path(DEFAULT_FILE).exists() else ():
            guarantees += tuple(one.here / path for path in one.description.guarantees)
            scenarios += tuple(one.here / path for path in one.description.scenarios)
        command(catalogue=shipped_catalogue().extended(guarantees, scenarios), **others)

    return wrapped
