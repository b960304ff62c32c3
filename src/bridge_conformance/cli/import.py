"""`bridge-conformance import`"""

import os
from pathlib import Path

import click

from bridge_conformance.cli.record import saving_options, tell
from bridge_conformance.errors import UsageError
from bridge_conformance.recording import files
from bridge_conformance.recording.compose import compose
from bridge_conformance.recording.logs import read_log
from bridge_conformance.recording.redactor import Redactor
from bridge_conformance.recording.save import save


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option(
    "--exit",
    "status",
    type=click.IntRange(0, 255),
    metavar="N",
    help="The CLI's exit status.  [default: 0 if the turn completed, or else 1]",
)
@saving_options
def command(log: Path, file: Path | None, status: int | None, keep: tuple[str, ...], force: bool) -> None:
    """Turn a saved LOG of `codex exec --json` or of claude's stream-json into the scenario FILE.

    FILE is by default LOG's name with .yaml, in this folder. The log may be cut short or mixed with
    stderr. It is redacted as a recording is.
    """
    captures, cut_short = read_log(log, status)
    file = file or Path(f"{log.stem}.yaml")
    if file.exists() and file.samefile(log):
        raise UsageError(f"{file} is the log itself; give the scenario another name")
    files.check_target(file, force)
    redactor = Redactor(captures, keep, os.environ)
    invocation = captures[0].invocation
    document = compose(
        captures, redactor, f"Imported: {invocation.cli} {invocation.surface}", real_time=False
    )
    guess = (
        "The log ends before the turn does, so the scenario exits with 1 there; --exit sets another status."
    )
    tell([guess] * (cut_short and status is None) + list(save(file, document, redactor, force)))
