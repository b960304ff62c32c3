"""The `bridge-conformance` command. Each subcommand is a module, imported only when it is called."""

import signal
import sys
from importlib import import_module
from typing import Any, cast

import click

from bridge_conformance.errors import UsageError
from bridge_conformance.text import printable

COMMANDS = {
    "run": "Check bridges against the guarantees.",
    "init": "Write bridge.yaml for a command or an MCP server.",
    "list": "List the guarantees, scenarios, claims and known bridges.",
    "explain": "Explain a guarantee, scenario, claim or known bridge.",
    "explore": "Try variations of a scenario against a bridge.",
    "merge": "Join the JSON reports of several runs.",
    "schema": "Print the JSON Schema of a kind of file.",
    "fake": "Run a command against the fake CLIs.",
    "record": "Run a command on the real CLIs, and write a scenario.",
    "import": "Turn a saved log of a CLI into a scenario.",
    "verify": "Compare the fakes with the installed CLIs.",
    "draft-release": "Draft the data for a new CLI release.",
}
_HIDDEN = ("by-hand",)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (*COMMANDS, *_HIDDEN):
            return None
        return cast(click.Command, import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        if sys.platform == "win32":
            ctx.fail("bridge-conformance needs Linux or macOS. On Windows, run it inside WSL.")
        try:
            return super().invoke(ctx)
        except UsageError as error:
            click.echo(f"error: {printable(str(error))}", err=True)
            ctx.exit(2)
        except OSError as error:
            if error.filename is None:
                raise
            click.echo(f"error: {printable(str(error.filename))}: {error.strerror}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)  # click would exit 1, which means that a check failed


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bridge-conformance")
def main() -> None:
    """Check a bridge to the codex or claude CLI against written guarantees, with no login and no tokens."""
