"""`codex mcp-server`, on the releases that have it."""

import asyncio
from typing import Any

import msgspec
from msgspec import UNSET

from bridge_conformance.fakes.codex import options
from bridge_conformance.fakes.codex.agent import Aborted, Agent
from bridge_conformance.fakes.codex.argv import Arguments
from bridge_conformance.fakes.codex.config_keys import BadConfig
from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.mcp_server.turn import ToolCall
from bridge_conformance.fakes.codex.rpc import Json, Misshapen, Peer, Refused, check_variant, decoded
from bridge_conformance.fakes.codex.settings import Settings, Wishes, nested
from bridge_conformance.fakes.codex.threads import Thread, as_id

_NEVER_ANSWERED = ("resources/", "prompts/", "logging/", "completion/")


class _Start(msgspec.Struct, rename="kebab"):
    prompt: str
    model: str | None = None
    profile: str | None = None
    cwd: str | None = None
    approval_policy: str | None = None
    sandbox: str | None = None
    config: Json | None = None


class _Reply(msgspec.Struct, rename="camel"):
    prompt: str
    thread_id: str | None = None
    conversation_id: str | None = None


async def run_mcp_server(codex: Codex, arguments: Arguments) -> int:
    options.overrides(codex, arguments)  # checked, but each call reads the config afresh without them
    await codex.process.err(codex.release.wording["mcp_server_warning"])
    server = _Server(codex)
    await server.peer.serve(server.handle, finish_turns=True)
    return 0


class _Server:
    def __init__(self, codex: Codex) -> None:
        self.codex = codex
        self.peer = Peer(codex, {"jsonrpc": "2.0"}, "codex_mcp_server")
        self.tools = codex.release.shapes["mcp tools"]
        self.initialized = False
        self.threads: dict[str, tuple[Thread, Settings]] = {}
        self.running: dict[str, tuple[ToolCall, asyncio.Task[None]]] = {}

    async def handle(self, message: Json) -> None:
        match message:
            case {"method": "notifications/cancelled", "params": {"requestId": number}}:
                await self._cancel(str(number))
            case {"id": number, "method": "initialize"} if self.initialized:
                await self._refuse(number, -32600, "initialize called more than once")
            case {"id": number, "method": "initialize", "params": {"clientInfo": dict(client)} as params}:
                self.initialized = True
                await self.peer.send(id=number, result=self._greeting(client, params.get("protocolVersion")))
            case {"id": number, "method": "ping"}:
                await self.peer.send(id=number, result={})
            case {"id": number, "method": "tools/list"}:
                await self.peer.send(id=number, result=self.tools)
            case {"id": number, "method": "tools/call", "params": {"name": str(name)} as params}:
                await self._call(number, name, params.get("arguments") or {})
            case {"id": number, "method": method} if not method.startswith(_NEVER_ANSWERED):
                await self._refuse(number, -32601, f"method not found: {method}", data={"method": method})

    def _greeting(self, client: Json, protocol: object) -> Json:
        agent = self.codex.user_agent("codex_cli_rs", client.get("name", ""), client.get("version", ""))
        server = {"name": "codex-mcp-server", "title": "Codex", "version": self.codex.release.version}
        return {
            "protocolVersion": protocol,
            "capabilities": {"tools": {"listChanged": True}},
            "serverInfo": server | {"user_agent": agent},
        }

    async def _refuse(self, number: object, code: int, message: str, **more: object) -> None:
        self.peer.note_rejection(message)
        await self.peer.send(id=number, error={"code": code, "message": message, **more})

    async def _call(self, number: object, name: str, arguments: Any) -> None:
        try:
            if name == "codex":
                return await self._start(number, arguments)
            if name == "codex-reply":
                return await self._reply(number, decoded(arguments, _Reply))
            problem = f"Unknown tool '{name}'"
        except Misshapen as error:
            problem = f"Failed to parse configuration for Codex tool: {error}"
        except BadConfig as error:
            problem = f"Failed to load Codex configuration from overrides: {error}"
        except Refused as error:
            problem = str(error)
        self.peer.note_rejection(problem)
        return await self._result(number, problem, None, failed=True)

    async def _start(self, number: object, arguments: Any) -> None:
        start, schema = decoded(arguments, _Start), self.tools["tools"][0]["inputSchema"]
        for name in arguments.keys() - schema["properties"].keys():
            if schema.get("additionalProperties") is False:
                raise Misshapen(f"unknown field `{name}`")
        check_variant(start.approval_policy, schema["properties"]["approval-policy"]["enum"])
        check_variant(start.sandbox, SANDBOXES.values())
        wishes = Wishes(
            cwd=self.codex.folder(start.cwd),
            model=start.model,
            sandbox=start.sandbox,
            approval=start.approval_policy,
            profile=start.profile,
            overrides=nested((start.config or {}).items()),
        )
        settings = self.codex.resolve(wishes)
        agent = Agent(self.codex, self.codex.start_thread(settings, False, "codex_cli_rs", "mcp"), settings)
        if self.codex.release.quirks.borrows_ids:
            agent.id = str(number)
        self.threads[agent.thread.id] = agent.thread, settings
        call = ToolCall(self.peer, agent, number)
        await call.configured()
        self._spawn(call, start.prompt)

    async def _reply(self, number: object, reply: _Reply) -> None:
        named = reply.thread_id or reply.conversation_id
        if named is None:
            raise Refused("Failed to parse thread_id: either threadId or conversationId must be provided")
        if (thread_id := as_id(named)) is None:
            raise Refused(f"Failed to parse thread_id: {named!r} is not a UUID")
        if thread_id in self.threads:
            self._spawn(
                ToolCall(self.peer, Agent(self.codex, *self.threads[thread_id]), number), reply.prompt
            )
        else:
            await self._result(
                number, f"Session not found for thread_id: {thread_id}", thread_id, failed=True
            )

    def _spawn(self, call: ToolCall, prompt: str) -> None:
        self.running[str(call.request_id)] = call, self.peer.spawn(self._play(call, prompt))

    async def _play(self, call: ToolCall, prompt: str) -> None:
        try:
            failure = await call.play(prompt)
        except Aborted:
            return await call.aborted()
        finally:
            self.running.pop(str(call.request_id), None)
        text = failure.message if failure else call.agent.last_words or ""
        return await self._result(call.request_id, text, call.agent.thread.id, failed=bool(failure))

    async def _cancel(self, number: str) -> None:
        if number in self.running:
            call, task = self.running[number]
            task.cancel()
            await asyncio.wait([task])
            self.peer.spawn(call.aborted())

    async def _result(self, number: object, text: str, thread_id: str | None, *, failed: bool) -> None:
        result = self.codex.release.shaped(
            "mcp failure" if failed else "mcp result",
            content=[{"type": "text", "text": text}],
            structuredContent={"threadId": thread_id, "content": text} if thread_id else UNSET,
        )
        await self.peer.send(id=number, result=result)
