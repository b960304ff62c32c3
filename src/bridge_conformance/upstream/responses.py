"""The Responses API, as codex uses it."""

import json
import re
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bridge_conformance.fakes.codex import service
from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.spec.scenario import Step
from bridge_conformance.upstream.exchange import Exchange
from bridge_conformance.upstream.performance import Performance
from bridge_conformance.upstream.stand_in import Unplayable
from bridge_conformance.upstream.watch import Watch

_ACCESS = {sandbox: access for access, sandbox in SANDBOXES.items()}
_USAGE = {
    "input_tokens": service.INPUT_TOKENS,
    "input_tokens_details": {"cached_tokens": service.CACHED_INPUT_TOKENS},
    "output_tokens": service.OUTPUT_TOKENS,
    "output_tokens_details": {"reasoning_tokens": service.REASONING_OUTPUT_TOKENS},
    "total_tokens": service.INPUT_TOKENS + service.OUTPUT_TOKENS,
}
_COMMAND_MILLISECONDS = 30_000


class Responses:
    """Serves the requests of one codex process."""

    def __init__(self, watch: Watch, stage: Stage) -> None:
        self._watch = watch
        self._stage = stage
        self._by_turn: dict[str, Performance] = {}
        self.performances: list[Performance] = []

    async def serve(self, exchange: Exchange) -> None:
        request = json.loads(exchange.body)
        about = json.loads(exchange.headers.get("x-codex-turn-metadata", "{}"))
        if "turn_id" not in about:
            raise Unplayable("this codex does not say which turn a request belongs to")
        reply = _Reply(exchange, request)
        if about.get("request_kind") == "compaction":  # comes first when a thread changes its model
            await reply.compact(sealed=request["input"][-1].get("type") == "compaction_trigger")
            return
        if about["turn_id"] not in self._by_turn:
            turn = self._turn(request, about, exchange.headers)
            self._watch.turns.append(turn)
            self.performances.append(Performance(self._stage.begin(turn), self._watch))
            self._by_turn[about["turn_id"]] = self.performances[-1]
        await self._by_turn[about["turn_id"]].respond(reply)

    def finish(self) -> None:
        """The requests have told everything."""

    def _turn(self, request: dict[str, Any], about: dict[str, Any], headers: dict[str, str]) -> Turn:
        watch = self._watch
        *context, prompt = _texts(request, "user", "developer")
        told = "\n".join(context)
        sandbox = about.get("sandbox_mode") or _last(r"`sandbox_mode` is `([a-z-]+)`", told)
        if sandbox not in _ACCESS:
            raise Unplayable("codex did not tell the model which sandbox it has")
        thread = headers.get("x-codex-parent-thread-id", about["thread_id"])
        return Turn(
            call=watch.call,
            surface=watch.surface,
            prompt=prompt,
            model=request["model"],
            effort=(request.get("reasoning") or {}).get("effort"),
            sandbox=sandbox,
            access=_ACCESS[sandbox],
            cwd=_last(r"<cwd>(.*)</cwd>", told) or watch.call.cwd,
            thread=thread,
            resumed=any(turn.thread == thread for turn in self._stage.turns),
            review=headers.get("x-openai-subagent") == "review",
            duplex=watch.duplex,
            structured=watch.structured,
        )


def _texts(request: dict[str, Any], *roles: str) -> Iterator[str]:
    for item in request["input"]:
        if item.get("type") == "message" and item["role"] in roles:
            yield "\n".join(part["text"] for part in item["content"] if "text" in part)


def _last(pattern: str, text: str) -> str | None:
    return next(reversed(re.findall(pattern, text)), None)


class _Reply:
    def __init__(self, exchange: Exchange, request: dict[str, Any]) -> None:
        self._exchange = exchange
        self._id: str | None = None
        self._tools = {tool.get("name") for tool in request.get("tools") or ()}
        self.has_content = False

    async def begin(self) -> None:
        if self._id is None:
            self._id = _new_id("resp")
            await self._exchange.event("response.created", response={"id": self._id})

    async def say(self, text: str) -> None:
        item = {"type": "message", "role": "assistant", "id": _new_id("msg"), "content": []}
        await self._item("added", item)
        await self._exchange.event("response.output_text.delta", item_id=item["id"], delta=text)
        await self._item("done", item | {"content": [{"type": "output_text", "text": text}]})

    async def interim(self, text: str) -> bool:
        await self.say(text)
        return False

    async def think(self, text: str) -> None:
        item = {"type": "reasoning", "id": _new_id("rs"), "summary": []}
        await self._item("added", item)
        await self._item("done", item | {"summary": [{"type": "summary_text", "text": text}]})

    async def run(self, command: str, escalate: bool) -> None:
        arguments = {"cmd": command, "yield_time_ms": _COMMAND_MILLISECONDS}
        if escalate:
            arguments |= {
                "sandbox_permissions": "require_escalated",
                "justification": "It needs more access.",
            }
        if "exec_command" in self._tools:
            await self._call("function_call", "exec_command", arguments=json.dumps(arguments))
        else:
            await self._script("exec_command", arguments)

    async def write(self, path: Path, text: str) -> None:
        lines = "".join(f"+{line}\n" for line in text.removesuffix("\n").split("\n")) if text else ""
        patch = f"*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch\n"
        if "apply_patch" in self._tools:
            await self._call("custom_tool_call", "apply_patch", input=patch)
        elif "exec_command" in self._tools:  # a model that codex does not know has only the shell
            await self.run(f"apply_patch <<'PATCH'\n{patch}PATCH", escalate=False)
        else:
            await self._script("apply_patch", patch)

    async def compact(self, *, sealed: bool) -> None:
        if sealed:
            await self._item("done", {"type": "compaction", "encrypted_content": "summary"})
        else:
            await self.say("A summary of the thread so far.")
        await self.end()

    async def end(self, *, more: bool = False) -> None:
        await self.begin()
        response = {"id": self._id, "usage": _USAGE} | ({"end_turn": False} if more else {})
        await self._exchange.event("response.completed", response=response)
        await self._exchange.end()

    async def fail(self, step: Step) -> None:
        if step.http:
            status, content_type, body = service.error_response(step)
            await self._exchange.respond(status, {"content-type": content_type}, body)
        else:
            await self.begin()
            await self._exchange.end()

    async def _script(self, tool: str, argument: object) -> None:
        """Newer models have one tool, which runs JavaScript that calls the others."""
        await self._call(
            "custom_tool_call", "exec", input=f"text(await tools.{tool}({json.dumps(argument)}));"
        )

    async def _call(self, kind: str, name: str, **fields: str) -> None:
        await self._item("done", {"type": kind, "call_id": _new_id("call"), "name": name, **fields})
        await self.end()

    async def _item(self, stage: str, item: dict[str, Any]) -> None:
        await self.begin()
        self.has_content = True
        await self._exchange.event(f"response.output_item.{stage}", item=item)


def _new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex}"
