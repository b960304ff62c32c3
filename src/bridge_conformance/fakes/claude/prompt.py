"""Where a prompt comes from, and the ways in which it gets lost."""

import asyncio
import re

from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.release import Release
from bridge_conformance.fakes.process import Process, Rejected

STDIN_SECONDS = 3
_MAX_STDIN_BYTES = 10 * 2**20


def swallowed(args: Arguments, release: Release) -> str:
    """The hint for a prompt that a variadic flag has taken."""
    if args.operands or not args.last_variadic or "explains-swallowed-prompt" not in release.quirks:
        return ""
    flag, value = args.last_variadic
    if not re.search(r"\s", re.sub(r"\(.*\)|,\s*", "", value.strip())):
        return ""
    advice = f"put a prompt before {flag}, or after -- on its own"
    return f'"{value}" was read as a value of {flag}, not as a prompt · {advice}\n'


async def read_prompt(process: Process, args: Arguments, release: Release) -> str:
    if args.one("--input-format") == "stream-json":
        return ""
    # The word `mcp`, even as the prompt, makes claude leave stdin to an MCP server.
    unread = process.stdin_is_terminal or "--bg" in args or "mcp" in process.call.argv
    piped = "" if unread else await _stdin(process)
    if hint := swallowed(args, release):
        flag = args.last_variadic and args.last_variadic[0]
        if flag in ("--allowedTools", "--allowed-tools", "--tools"):
            advice = f'for a tool list, use one value, such as {flag} "Read,Grep"'
            raise Rejected(1, f"{hint}Claude Code stopped before granting tools · {advice}\n")
        await process.err(hint)
    return "\n".join(filter(None, [*args.operands[:1], piped]))


async def _stdin(process: Process) -> str:
    try:
        async with asyncio.timeout(STDIN_SECONDS if process.stdin_is_stream else None):
            await process.readable()
    except TimeoutError:
        await process.err(
            f"Warning: no stdin data received in {STDIN_SECONDS}s, proceeding without it. If piping from a "
            "slow command, redirect stdin explicitly: < /dev/null to skip, or wait longer.\n"
        )
        return ""
    data = await process.read_all()
    if len(data) > _MAX_STDIN_BYTES:
        advice = "Pass large content as a file path in your prompt instead."
        raise Rejected(1, f"Error: piped stdin input exceeds 10MB. {advice}\n")
    return data.decode(errors="replace")


def check_prompt(prompt: str, *, resumed: bool) -> None:
    where = "through stdin or as a prompt argument when using --print"
    if not prompt and resumed:
        advice = "Provide a prompt to continue the conversation."
        raise Rejected(1, f"Error: No deferred tool marker found in the resumed session. {advice}\n")
    if not prompt:
        raise Rejected(1, f"Error: Input must be provided either {where}\n")
    if not prompt.strip():
        raise Rejected(1, f"Error: Input contained only whitespace. Provide a prompt with text {where}\n")
