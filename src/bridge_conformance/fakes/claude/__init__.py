"""The fake `claude`."""

import signal
from collections.abc import Callable

from bridge_conformance.fakes.claude import auth, background, mcp, plugins
from bridge_conformance.fakes.claude.control import Conversation
from bridge_conformance.fakes.claude.errand import Errand, Failed
from bridge_conformance.fakes.claude.grammar import children, help_text, parse
from bridge_conformance.fakes.claude.home import furnish
from bridge_conformance.fakes.claude.launch import launch
from bridge_conformance.fakes.claude.release import release
from bridge_conformance.fakes.claude.settings import Home, load
from bridge_conformance.fakes.claude.turn import play_turn
from bridge_conformance.fakes.process import Process, Rejected, Signalled, Unmodelled
from bridge_conformance.fakes.stage import Stage

__all__ = ["furnish", "main"]

_ERRANDS: dict[str, Callable[[Errand], str]] = {
    "agents": background.agents,
    "auth status": auth.status,
    "mcp add": mcp.add,
    "mcp add-json": mcp.add_json,
    "mcp get": mcp.get,
    "mcp list": mcp.list_servers,
    "mcp remove": mcp.remove,
    "plugin disable": plugins.switch,
    "plugin enable": plugins.switch,
    "plugin install": plugins.install,
    "plugin list": plugins.list_plugins,
    "plugin marketplace add": plugins.add_marketplace,
    "plugin marketplace list": plugins.list_marketplaces,
    "plugin marketplace remove": plugins.remove_marketplace,
    "plugin uninstall": plugins.uninstall,
    "rm": background.remove,
    "stop": background.stop,
}


async def main(process: Process, stage: Stage) -> int:
    """claude never dies by a signal that it can catch: it exits, and after SIGINT with 0."""
    try:
        async with process.catching(signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            return await _run(process, stage)
    except Signalled as signalled:
        return 0 if signalled.number == signal.SIGINT else 128 + signalled.number


async def _run(process: Process, stage: Stage) -> int:
    version = stage.versions["claude"]
    known = release(version)
    args = parse(known.commands, process.call.argv)
    if "--version" in args or "--help" in args:
        await process.out(
            help_text(known.commands, args.path) if "--help" in args else f"{version} (Claude Code)\n"
        )
        return 0
    home = Home.of(process.call, stage)
    errand = Errand(known, args, home, load(home, args, process.call.env))
    if args.path:
        return await _run_errand(process, errand)
    session, prompt = await launch(process, stage, errand)
    if session.background:
        return await background.start(session, prompt)
    if session.duplex:
        return await Conversation(session).run()
    succeeded = await play_turn(session, prompt)
    await session.output.close()
    return 0 if succeeded else 1


async def _run_errand(process: Process, errand: Errand) -> int:
    commands, path = errand.release.commands, errand.args.path
    if path not in _ERRANDS:
        if children(commands, path):
            raise Rejected(1, help_text(commands, path))
        raise Unmodelled(f"claude {path}")
    try:
        await process.out(_ERRANDS[path](errand))
    except Failed as failure:
        await process.out(failure.stdout)
        raise
    return 0
