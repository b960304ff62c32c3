"""The fake `codex`."""

import os
import signal

from bridge_conformance.fakes.codex import login
from bridge_conformance.fakes.codex.app_server import run_app_server
from bridge_conformance.fakes.codex.argv import Arguments, Printed, parse
from bridge_conformance.fakes.codex.exec import run_exec
from bridge_conformance.fakes.codex.home import furnish
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.mcp_server import run_mcp_server
from bridge_conformance.fakes.codex.release import load_release
from bridge_conformance.fakes.process import Process, Rejected, Signalled, Unmodelled
from bridge_conformance.fakes.stage import Stage

__all__ = ["furnish", "main"]


async def main(process: Process, stage: Stage) -> int:
    release = load_release(stage.versions["codex"])
    # The launcher is a Node program, which replaces bytes that are not UTF-8.
    argv = [os.fsencode(word).decode(errors="replace") for word in process.call.argv]
    try:
        arguments = parse(argv, release)
    except Printed as text:
        await process.out(str(text))
        return 0
    if "--strict-config" in arguments and (word := arguments.command.partition(" ")[0]) in (
        "login",
        "logout",
    ):
        raise Rejected(1, f"Error: `--strict-config` is not supported for `codex {word}`\n")
    home = stage.cli_home(process.call)
    if (named := process.call.env.get("CODEX_HOME")) and not home.exists():
        raise Rejected(1, f'Error: CODEX_HOME points to "{named}", but that path does not exist\n')
    codex = Codex(process, stage, release, home, arguments.command.endswith("-server"))
    try:
        async with process.catching(signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            return await _COMMANDS[arguments.command](codex, arguments)
    except Signalled as signalled:
        return 0 if release.quirks.launcher_hides_signals else -signalled.number


async def _interactive(codex: Codex, arguments: Arguments) -> int:
    """An unknown subcommand ends up here too, as a prompt."""
    if codex.process.stdin_is_terminal:
        raise Unmodelled("the interactive interface")
    raise Rejected(1, "Error: stdin is not a terminal\n")


async def _bare_mcp(codex: Codex, arguments: Arguments) -> int:
    """It was the MCP server once, and bridges of that time still start it."""
    command = codex.release.commands["mcp"]
    raise Rejected(
        2,
        "error: 'codex mcp' requires a subcommand but one was not provided\n"
        f"  [subcommands: {', '.join(command.subcommands)}, help]\n\n"
        f"Usage: {command.usage[0]}\n\nFor more information, try '--help'.\n",
    )


_COMMANDS = {
    "": _interactive,
    **dict.fromkeys(("exec", "exec resume", "exec review", "review"), run_exec),
    "login": login.log_in,
    "login status": login.status,
    "app-server": run_app_server,
    "mcp": _bare_mcp,
    "mcp-server": run_mcp_server,
    "logout": login.log_out,
}
