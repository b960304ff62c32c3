"""The Messages API, as claude uses it."""

import asyncio
import json
import re
import uuid
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from bridge_conformance.fakes.claude import service
from bridge_conformance.fakes.claude.grammar import parse, without_unknown
from bridge_conformance.fakes.claude.launch import resolve_permissions
from bridge_conformance.fakes.claude.permissions import Permissions
from bridge_conformance.fakes.claude.release import release
from bridge_conformance.fakes.claude.settings import Home, load
from bridge_conformance.fakes.process import Rejected
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.spec.scenario import Step
from bridge_conformance.upstream.exchange import Exchange
from bridge_conformance.upstream.performance import Performance
from bridge_conformance.upstream.stand_in import Unplayable
from bridge_conformance.upstream.watch import Watch


class Messages:
    """Serves the requests of one claude process."""

    def __init__(self, watch: Watch, stage: Stage) -> None:
        self.watch = watch
        self._stage = stage
        self._results_due = 0  # once claude has printed so many, the current turn is over
        self._interim: str | None = None  # what to say once the subagent has been launched
        self._interim_said = asyncio.Event()
        self.performances: list[Performance] = []

    async def serve(self, exchange: Exchange) -> None:
        request = json.loads(exchange.body)
        reply = _Reply(exchange, request, self)
        prompts = _prompts(request)
        if request.get("max_tokens") == 1:  # no turn: after `set_model`, claude tries the model out
            await reply.say("Hi")
            await reply.end()
        elif self.performances and prompts[:1] == [service.SUBAGENT["prompt"]]:
            await self._interim_said.wait()
            await self.watch.settled()
            await reply.say(service.SUBAGENT_REPORT)
            await reply.end()
        elif self._interim is not None:
            text, self._interim = self._interim, None
            await reply.say(text)
            await reply.end()
            self._interim_said.set()
        else:
            if not self.performances or (self.watch.duplex and self.watch.results >= self._results_due):
                self._begin(request, prompts, exchange.headers.get("x-claude-code-session-id", ""))
            await self.performances[-1].respond(reply)

    def expect_subagent(self, interim: str) -> None:
        self._interim = interim
        self._interim_said.clear()
        self._results_due += 1

    def _begin(self, request: dict[str, Any], prompts: list[str], thread: str) -> None:
        watch = self.watch
        folder = re.findall(r"Primary working directory: (.*)", "\n".join(_context(request)))
        turn = Turn(
            call=watch.call,
            surface=watch.surface,
            prompt=prompts[-1] if prompts else "",
            model=request["model"],
            effort=(request.get("output_config") or {}).get("effort"),
            sandbox="",
            access="read-only",
            cwd=folder[-1] if folder else watch.call.cwd,
            thread=thread,
            resumed=len(prompts) > 1 or any(turn.thread == thread for turn in self._stage.turns),
            duplex=watch.duplex,
            structured=watch.structured,
        )
        checked = [guard.get("classifier_context", {}) for guard in request.get("safeguards", ())]
        self._set_mode(turn, watch.permission_mode or next((c.get("permission_mode") for c in checked), None))
        self._results_due = watch.results + 1
        watch.turns.append(turn)
        self.performances.append(Performance(self._stage.begin(turn), watch))

    def finish(self) -> None:
        """Requests and plain output do not name the permission mode, but the saved session does."""
        for turn in self.watch.turns:
            if not turn.sandbox:
                self._set_mode(turn, self._saved_mode(turn))

    def _saved_mode(self, turn: Turn) -> str | None:
        for session in self._stage.cli_home(turn.call).glob(f"projects/*/{turn.thread}.jsonl"):
            for mode in reversed(re.findall(rb'"permissionMode":"(\w+)"', session.read_bytes())):
                return str(mode.decode())
        return None

    def _set_mode(self, turn: Turn, mode: str | None) -> None:
        turn.sandbox = mode or ""
        turn.access = replace(self._permissions, mode=mode or self._permissions.mode).access

    @cached_property
    def _permissions(self) -> Permissions:
        """claude tells nobody its rules, so we read them as the fake does."""
        call, known = self.watch.call, release(self._stage.versions["claude"])
        home = Home.of(call, self._stage)
        try:
            args = parse(known.commands, without_unknown(known.commands[""], call.argv))
            return resolve_permissions(home, args, load(home, args, call.env), known)
        except Rejected as refusal:
            raise Unplayable(f"this call's permissions cannot be read: {refusal.stderr.strip()}") from None


def _blocks(content: str | list[dict[str, Any]]) -> list[str]:
    return [content] if isinstance(content, str) else [b["text"] for b in content if b["type"] == "text"]


def _prompts(request: dict[str, Any]) -> list[str]:
    """What the caller has said in this session, without claude's own additions."""
    said = (text for m in request["messages"] if m["role"] == "user" for text in _blocks(m["content"]))
    return [text for text in said if not text.startswith("<system-reminder>")]


def _context(request: dict[str, Any]) -> list[str]:
    told = [text for m in request["messages"] if m["role"] == "system" for text in _blocks(m["content"])]
    return _blocks(request.get("system", [])) + told


class _Reply:
    """Streams, unless claude has fallen back to asking for the whole message at once."""

    def __init__(self, exchange: Exchange, request: dict[str, Any], messages: Messages) -> None:
        self._exchange = exchange
        self._messages = messages
        self._streams = bool(request.get("stream"))
        self._wants_object = any(tool.get("name") == "StructuredOutput" for tool in request.get("tools", ()))
        self._begun = False
        self._blocks: list[dict[str, Any]] = []
        self._message = {
            "id": f"msg_{uuid.uuid4().hex}",
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": [],
            "stop_reason": None,
            "stop_sequence": None,
            "usage": {"input_tokens": service.INPUT_TOKENS, "output_tokens": service.FIRST_OUTPUT_TOKENS},
        }

    @property
    def has_content(self) -> bool:
        return bool(self._blocks)

    async def begin(self) -> None:
        if not self._begun:
            self._begun = True
            await self._event("message_start", message=self._message)

    async def say(self, text: str) -> None:
        with suppress(ValueError):
            if self._wants_object and isinstance(value := json.loads(text), dict):
                return await self._use("StructuredOutput", value)
        return await self._block({"type": "text", "text": text}, {"type": "text_delta", "text": text})

    async def think(self, text: str) -> None:
        await self._block(
            {"type": "thinking", "thinking": text, "signature": service.THINKING_SIGNATURE},
            {"type": "thinking_delta", "thinking": text},
            {"type": "signature_delta", "signature": service.THINKING_SIGNATURE},
        )

    async def interim(self, text: str) -> bool:
        self._messages.expect_subagent(text)
        await self._use("Agent", service.SUBAGENT)
        await self.end()
        return True

    async def run(self, command: str, escalate: bool) -> None:
        await self._use("Bash", {"command": command})
        await self.end()

    async def write(self, path: Path, text: str) -> None:
        await self._use("Write", {"file_path": str(path), "content": text})
        await self.end()

    async def end(self, *, more: bool = False) -> None:
        if more:  # only a tool call makes claude ask again
            return await self.run("true", escalate=False)
        await self.begin()
        stop = "tool_use" if any(block["type"] == "tool_use" for block in self._blocks) else "end_turn"
        usage = {"output_tokens": service.OUTPUT_TOKENS}
        if self._streams:
            await self._event(
                "message_delta", delta={"stop_reason": stop, "stop_sequence": None}, usage=usage
            )
            await self._event("message_stop")
            return await self._exchange.end()
        usage = {"input_tokens": service.INPUT_TOKENS} | usage
        whole = self._message | {"content": self._blocks, "stop_reason": stop, "usage": usage}
        return await self._exchange.respond(200, {"content-type": "application/json"}, json.dumps(whole))

    async def fail(self, step: Step) -> None:
        if step.http:
            return await self._exchange.respond(*service.error_response(step))
        if self._begun:
            await self._messages.watch.settled()  # a reset discards what claude has not read
        return self._exchange.reset()

    async def _use(self, tool: str, arguments: dict[str, Any]) -> None:
        await self._block(
            {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": tool, "input": arguments},
            {"type": "input_json_delta", "partial_json": json.dumps(arguments, separators=(",", ":"))},
        )

    async def _block(self, block: dict[str, Any], *deltas: dict[str, Any]) -> None:
        await self.begin()
        index = len(self._blocks)
        self._blocks.append(block)
        empty = {
            key: value if key in ("type", "id", "name") else type(value)() for key, value in block.items()
        }
        await self._event("content_block_start", index=index, content_block=empty)
        for delta in deltas:
            await self._event("content_block_delta", index=index, delta=delta)
        await self._event("content_block_stop", index=index)

    async def _event(self, kind: str, **fields: Any) -> None:
        if self._streams:
            await self._exchange.event(kind, **fields)
