"""A bridge on the official MCP SDK. It puts a question to the caller, and reports progress."""

import asyncio
import os
import signal
from subprocess import DEVNULL, PIPE
from typing import Annotated

from mcp.server.mcpserver import Context, Elicit, ElicitationResult, MCPServer, Resolve
from pydantic import BaseModel

server = MCPServer("sdk", log_level="ERROR")


class Consent(BaseModel):
    go: bool


def consent() -> Elicit[Consent]:
    return Elicit("Go ahead?", Consent)


@server.tool()
async def ask(prompt: str, call: Context) -> str:
    await call.report_progress(1, 2)
    cli = await asyncio.create_subprocess_exec(
        "codex", "exec", "--", prompt, stdin=DEVNULL, stdout=PIPE, start_new_session=True
    )
    try:
        answer = (await cli.communicate())[0].decode()
    except asyncio.CancelledError:
        os.killpg(cli.pid, signal.SIGKILL)
        raise
    return f"{answer} on {call.protocol_version}"


@server.tool()
async def ask_first(
    prompt: str, call: Context, reply: Annotated[ElicitationResult[Consent], Resolve(consent)]
) -> str:
    return f"{await ask(prompt, call)}, {reply.action}: {reply.action == 'accept' and reply.data.go}"


server.run()
