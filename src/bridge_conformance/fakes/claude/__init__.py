"""The fake `claude`."""

import signal

from bridge_conformance.fakes.claude import auth
from bridge_conformance.fakes.claude.control import Conversation
from bridge_conformance.fakes.claude.grammar import help_text, parse
from bridge_conformance.fakes.claude.home import furnish
from bridge_conformance.fakes.claude.launch import launch
from bridge_conformance.fakes.claude.release import release
from bridge_conformance.fakes.claude.settings import Home
from bridge_conformance.fakes.claude.turn import play_turn
from bridge_conformance.fakes.process import Process, Signalled, Unmodelled
from bridge_conformance.fakes.stage import Stage

__all__ = ["furnish", "main"]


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
    if "--version" in args:
        await process.out(f"{version} (Claude Code)\n")
        return 0
    if "--help" in args:
        await process.out(help_text(known.commands, args.path))
        return 0
    if args.path == "auth status":
        return await auth.status(process, Home.of(process.call, stage), known, args)
    if args.path or "--bg" in args:
        raise Unmodelled(f"claude {args.path or '--bg'}")
    session, prompt = await launch(process, stage, known, args)
    if session.duplex:
        return await Conversation(session).run()
    succeeded = await play_turn(session, prompt)
    await session.output.close()
    return 0 if succeeded else 1
