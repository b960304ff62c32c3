"""The same commands as MCP tools, on stdio. Only this module imports the SDK."""

import asyncio
import json
import os
import signal
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import Context, MCPServer
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import Field

from . import doctor, execute, review, subject, turn
from .envelope import Envelope, failure
from .process import TICK
from .request import MARKERS, Request, workspace

MAX_CALLS = 16  # at once; more wait their turn

Call = Context[Any, Any]
Cli = Annotated[Literal["codex", "claude"] | None, Field(description="Default: the server's --cli.")]
Cwd = Annotated[str | None, Field(description="The project's folder.")]
Effort = Annotated[str | None, Field(description="Reasoning effort, such as low or high.")]
Sandbox = Literal["read-only", "workspace-write"] | None
Timeout = Annotated[float | None, Field(gt=0, description="Seconds for each turn.")]


class Tools:
    """Each call runs in a thread of its own, on a copy of the server's `defaults`."""

    def __init__(self, defaults: Request, relay: bool) -> None:
        self._defaults = defaults
        self._relay = relay
        self._pool = ThreadPoolExecutor(MAX_CALLS)
        self._cancels: set[Event] = set()

    async def ask(
        self,
        call: Call,
        prompt: str,
        cli: Cli = None,
        model: str | None = None,
        effort: Effort = None,
        sandbox: Sandbox = None,
        cwd: Cwd = None,
        timeout: Timeout = None,
        session: Annotated[str | None, Field(description="From an earlier reply, to continue it.")] = None,
        all_messages: bool = False,
        markers: Literal["off", "lenient", "strict"] = "off",
    ) -> CallToolResult:
        """Ask codex or claude, in a new thread or an earlier one. A new one is read-only by default."""
        return await self._run(
            call,
            turn.ask,
            **{"prompt": prompt, "session": session, "sandbox": sandbox, "all_messages": all_messages},
            **{"markers": None if markers == "off" else MARKERS, "strict_markers": markers == "strict"},
            **{"cli": cli, "model": model, "effort": effort, "cwd": cwd, "timeout": timeout},
        )

    async def review(
        self,
        call: Call,
        plan: Annotated[str | None, Field(description="A plan's path; without it, the diff.")] = None,
        base: Annotated[str, Field(description="The diff is all changes since this ref.")] = "HEAD",
        focus: str | None = None,
        cli: Cli = None,
        model: str | None = None,
        effort: Effort = None,
        cwd: Cwd = None,
        timeout: Timeout = None,
    ) -> CallToolResult:
        """Get one round of read-only review. It succeeds only on approval; rounds are limited."""

        def work(request: Request) -> Envelope:
            return review.review(request, subject.choose(plan, base, workspace(request.cwd)))

        return await self._run(
            call, work, prompt=focus, cli=cli, model=model, effort=effort, cwd=cwd, timeout=timeout
        )

    async def execute(
        self,
        call: Call,
        plan: Annotated[str, Field(description="The path of a plan that `review` approved.")],
        go: Annotated[bool, Field(description="Set it only when the user has said to go ahead.")] = False,
        cli: Cli = None,
        cwd: Cwd = None,
        timeout: Timeout = None,
    ) -> CallToolResult:
        """Have parallel workers carry out an approved, unchanged plan. It never commits."""

        def work(request: Request) -> Envelope:
            return execute.execute(request._replace(model=None), plan, go, {}, execute.PARALLEL)

        return await self._run(call, work, cli=cli, cwd=cwd, timeout=timeout)

    async def doctor(self, call: Call, cli: Cli = None, model: str | None = None) -> CallToolResult:
        """Check the CLI's version and login, and spend one short turn on checking the model."""
        return await self._run(
            call, lambda request: doctor.doctor(request._replace(approve=None)), cli=cli, model=model
        )

    def stop(self) -> None:
        """Cancel every call, and wait until their processes are gone."""
        for cancel in list(self._cancels):
            cancel.set()
        self._pool.shutdown(cancel_futures=True)

    async def _run(self, call: Call, work: Callable[[Request], Envelope], **wishes: Any) -> CallToolResult:
        cancel = Event()
        request = self._defaults._replace(cancel=cancel)
        if wishes.get("cli") not in (None, request.cli):  # these defaults are for the other CLI
            request = request._replace(model=None, backend="exec")
        if wishes.get("session"):  # the thread's own settings come before the server's
            request = request._replace(model=None, effort=None, cwd=None)
        request = request._replace(**{name: wish for name, wish in wishes.items() if wish is not None})
        if self._relay:  # an approval lifts the sandbox, so a read-only server asks for none
            request = request._replace(approve=_relay(call, cancel))
        self._cancels.add(cancel)
        try:
            reply = await asyncio.wrap_future(self._pool.submit(work, request))
        except Exception as error:
            reply = failure(error)
        finally:  # also when the caller cancels or hangs up
            cancel.set()
            self._cancels.discard(cancel)
        # claude can cut a character in half, and the SDK never sends a reply that holds such a half.
        text = json.dumps(reply.to_json(), ensure_ascii=False).encode(errors="replace").decode()
        content = TextContent(type="text", text=text)
        return CallToolResult(content=[content], structured_content=json.loads(text), is_error=not reply.ok)


def _relay(call: Call, cancel: Event) -> Callable[[str, float], bool]:
    """Puts a CLI's question to the caller. Anything but its "accept" in time is a no."""
    loop = asyncio.get_running_loop()

    async def elicit(question: str) -> bool:
        if not (call.client_capabilities and call.client_capabilities.elicitation):
            return False
        reply = await call.session.elicit_form(
            question, {"type": "object", "properties": {}}, call.request_id
        )
        return bool(reply.action == "accept")

    def approve(question: str, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        reply = asyncio.run_coroutine_threadsafe(elicit(question), loop)
        while not (reply.done() or cancel.is_set() or time.monotonic() > deadline):
            wait([reply], TICK)
        return not reply.cancel() and reply.exception() is None and reply.result()

    return approve


def serve(defaults: Request, relay: bool) -> None:
    tools = Tools(defaults, relay)
    server = MCPServer("reference-bridge", log_level="WARNING")
    reads = ToolAnnotations(read_only_hint=True)
    writes = ToolAnnotations(read_only_hint=False)
    server.add_tool(tools.ask, annotations=writes if relay else reads)
    server.add_tool(tools.review, annotations=reads)
    server.add_tool(tools.doctor, annotations=reads)
    if defaults.allow_write:
        server.add_tool(tools.execute, annotations=writes)

    def stop_at_once(number: int) -> None:
        tools.stop()
        os._exit(128 + number)  # the SDK's reader of stdin cannot be interrupted

    async def main() -> None:
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop_at_once, number)
        try:
            await server.run_stdio_async()
        finally:
            tools.stop()

    asyncio.run(main())
