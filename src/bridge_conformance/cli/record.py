"""`bridge-conformance record`"""

import asyncio
import os
import shutil
import signal
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import click

from bridge_conformance.engine.network import keep_to_loopback
from bridge_conformance.errors import UsageError
from bridge_conformance.fakes.foreground import exit_as
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.recording import files
from bridge_conformance.recording.capture import MAX_BYTES, Capture
from bridge_conformance.recording.compose import compose
from bridge_conformance.recording.edits import placeholder
from bridge_conformance.recording.redactor import CONTENTS, PROMPTS, Redactor
from bridge_conformance.recording.save import save
from bridge_conformance.recording.session import watch
from bridge_conformance.shipped import CLIS, Cli
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.text import printable
from bridge_conformance.upstream.installed import install_line, version_of
from bridge_conformance.upstream.limits import unplayable

F = TypeVar("F", bound=Callable[..., Any])

_TOKEN = "answer token"


def saving_options(command: F) -> F:
    keep = click.option(
        "--keep",
        multiple=True,
        type=click.Choice([PROMPTS, CONTENTS]),
        help="Keep the prompts, or the contents of files, commands and their output. May be repeated.",
    )
    return keep(click.option("--force", is_flag=True, help="Replace FILE if it exists.")(command))


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("argv", metavar="-- CMD...", nargs=-1, required=True)
@click.option(
    "--upstream", metavar="SCENARIO", help="Use no account: play SCENARIO behind the released CLIs."
)
@click.option("--real-time", is_flag=True, help="Have the replay wait as long as the CLI did.")
@saving_options
def command(
    file: Path,
    argv: tuple[str, ...],
    upstream: str | None,
    real_time: bool,
    keep: tuple[str, ...],
    force: bool,
) -> None:
    """Run CMD on the real CLIs, write what they did to the scenario FILE, and exit with CMD's status.

    CMD is a bridge, or codex or claude itself. It uses your login and your quota, unless --upstream is
    given. Keys, account data, paths, prompts and file contents are removed before anything is written.
    """
    files.check_target(file, force)
    executables = _executables(argv[0])
    cue = Cue(find_scenario(upstream)) if upstream else None
    if cue:
        reasons = [unplayable(cue.scenario, cli) for cli in executables]
        if all(reasons):
            raise UsageError(f"{upstream} cannot be played: {reasons[0]}")
        keep_to_loopback()
    named = Path(argv[0]).name
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as folder:
        argv = (named, *argv[1:]) if named in CLIS else argv
        status, recorder = asyncio.run(watch(argv, executables, Path(folder), cue))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN)  # the recording exists only in memory yet
    if not (captures := recorder.captures):
        raise UsageError(
            f"nothing was recorded: {named} (exit status {status}) did not call the codex or claude on PATH. "
            "A bridge that bundles a CLI, or names one by its path, must be told to use the one on PATH"
        )
    _note_versions(captures, executables, None if cue else os.environ)
    redactor = Redactor(captures, keep, os.environ)
    description = "Recorded: " + ", ".join(
        sorted({f"{c.invocation.cli} {c.invocation.surface}" for c in captures})
    )
    if cue:
        redactor.secrets.learn(cue.token, _TOKEN, placeholder("answer"))
        description = cue.scenario.description or description
    document = compose(captures, redactor, description, real_time)
    del redactor.removed[_TOKEN]  # ours, and no secret
    report = list(save(file, document, redactor, force))
    tell([f"The recording stops after the limit of {MAX_BYTES >> 20} MiB."] * recorder.overflowed + report)
    exit_as(status)


def tell(lines: Iterable[str]) -> None:
    with suppress(OSError):  # the terminal or the pipe may have gone with the command
        click.echo(printable("\n".join(lines)), err=True)


def _executables(program: str) -> dict[Cli, Path]:
    """Those on PATH, unless the command is itself a CLI."""
    names = {cli: program for cli in CLIS if Path(program).name == cli} or {cli: cli for cli in CLIS}
    found = {cli: Path(path).absolute() for cli, name in names.items() if (path := shutil.which(name))}
    if not found and os.sep in program and Path(program).name in CLIS:
        raise UsageError(f"cannot start {program}: there is no such program")
    if not found:
        raise UsageError("\n".join(map(install_line, names)))
    return found


def _note_versions(
    captures: Sequence[Capture], executables: Mapping[Cli, Path], env: Mapping[str, str] | None
) -> None:
    for cli in {capture.invocation.cli for capture in captures}:
        with suppress(UsageError):  # a recording without its release is still worth having
            version = version_of(cli, executables[cli], env)
            for capture in captures:
                capture.version = version if capture.invocation.cli == cli else capture.version
