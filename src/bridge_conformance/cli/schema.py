"""`bridge-conformance schema`"""

import json

import click

from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.schemas import KINDS, schema

_OTHER_NAMES = {"description": "bridge", "guarantees": "guarantee"}


@click.command(help=f"Print the JSON Schema of a KIND of file: {', '.join(KINDS)}.")
@click.argument("kind")
def command(kind: str) -> None:
    name = _OTHER_NAMES.get(kind.lower(), kind.lower())
    if name not in KINDS:
        raise UsageError(f"there is no kind of file {kind!r}; {suggestion(kind, KINDS)}")
    click.echo(json.dumps(schema(name), indent=1))
