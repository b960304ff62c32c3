"""One call of the MCP server's tool, as `codex/event` notifications."""

import asyncio
from typing import Any

from msgspec import UNSET

from bridge_conformance.fakes.codex.agent import Agent, Decision
from bridge_conformance.fakes.codex.failures import Failure
from bridge_conformance.fakes.codex.rpc import Json, Peer, decision_in
from bridge_conformance.fakes.codex.threads import item_id, milliseconds, new_id, usage
from bridge_conformance.fakes.codex.tools import PROCESS_ID, Command, Patch
from bridge_conformance.fakes.records import Turn

_APPROVALS = ("approved", "approved_for_session", "approved_execpolicy_amendment")
_DECISIONS: dict[str | None, Decision] = {
    **dict.fromkeys(_APPROVALS, "approved"),
    "denied": "declined",
    "abort": "aborted",
}


class ToolCall:
    name = "mcp-server"
    duplex = structured = True

    def __init__(self, peer: Peer, agent: Agent, request_id: object) -> None:
        self.peer = peer
        self.agent = agent
        self.request_id = request_id
        self._release = agent.codex.release
        self._started = milliseconds()
        self._spoke = False

    async def configured(self) -> None:
        agent, settings = self.agent, self.agent.settings
        profile = settings.permission_profile
        await self._tell(
            "session_configured",
            turn="",
            session_id=agent.thread.id,
            model=settings.model,
            model_provider_id=settings.provider,
            approval_policy=settings.approval,
            permission_profile=agent.codex.filled(f"mcp permissions {settings.sandbox}", settings),
            active_permission_profile={"id": profile} if profile else UNSET,
            cwd=str(settings.cwd),
            reasoning_effort=settings.effort or UNSET,
            rollout_path=str(agent.thread.path),
        )
        await self._tell("mcp_startup_complete", turn="")

    async def play(self, prompt: str) -> Failure | None:
        for text in self.agent.warnings():
            await self._tell("warning", message=text)
        await self._tell("task_started", model_context_window=self.agent.context_window)
        asked = {"type": "UserMessage", "id": new_id()}
        asked_with = {"content": [{"type": "text", "text": prompt, "text_elements": []}]}
        await self._tell("item_started", item=asked | asked_with)
        await self._tell("item_completed", item=asked | asked_with)
        await self._tell("user_message", message=prompt)
        failure = await self.agent.run(prompt, self)
        if failure:
            await self._tell("error", message=failure.message, codex_error_info=failure.info)
        else:
            first_token = 0 if self._spoke else UNSET
            await self._tell(
                "task_complete", last_agent_message=self.agent.last_words, time_to_first_token_ms=first_token
            )
        return failure

    async def aborted(self) -> None:
        """The call is never answered, and keeps the server from ending."""
        await self.agent.interrupted()
        await self._tell("turn_aborted")
        await asyncio.Event().wait()

    async def message(self, text: str) -> None:
        self._spoke = True
        item = {"type": "AgentMessage", "id": item_id("msg")}
        await self._tell("item_started", item=item | {"content": [{"type": "Text", "text": ""}]})
        await self._tell("agent_message_content_delta", item_id=item["id"], delta=text)
        await self._tell("item_completed", item=item | {"content": [{"type": "Text", "text": text}]})
        await self._tell("agent_message", message=text)

    async def reasoning(self, text: str) -> None:
        self._spoke = True
        item: Json = {"type": "Reasoning", "id": item_id("rs"), "summary_text": [], "raw_content": []}
        await self._tell("item_started", item=item)
        await self._tell("item_completed", item=item | {"summary_text": [text]})
        await self._tell("agent_reasoning", text=text)

    async def tool(self, tool: Command | Patch) -> None:
        self._spoke = True
        await (self._command(tool) if isinstance(tool, Command) else self._patch(tool))

    async def decide(self, tool: Command | Patch, turn: Turn) -> Decision:
        cwd = str(self.agent.settings.cwd)
        if isinstance(tool, Command):
            with_rule = {"approved_execpolicy_amendment": {"proposed_execpolicy_amendment": tool.rule}}
            await self._tell(
                "exec_approval_request",
                call_id=tool.id,
                **_about(tool, cwd),
                reason=tool.reason or UNSET,
                proposed_execpolicy_amendment=tool.rule,
                available_decisions=["approved", with_rule, "abort"],
            )
            kind, message = "exec", f"Allow Codex to run `{tool.line}` in `{cwd}`?"
            details = {f"codex_{name}": value for name, value in _about(tool, cwd).items()}
        else:
            await self._tell("apply_patch_approval_request", call_id=tool.id, changes=_changes(tool))
            kind, message = "patch", "Allow Codex to apply proposed code changes?"
            details = {"codex_changes": _changes(tool)}
        params = {
            "message": message,
            "requestedSchema": {"type": "object", "properties": {}},
            "threadId": self.agent.thread.id,
            "codex_elicitation": f"{kind}-approval",
            "codex_mcp_tool_call_id": str(self.request_id),
            "codex_event_id": self.agent.id,
            "codex_call_id": tool.id,
        }
        _, reply = await self.peer.ask(turn, "elicitation/create", params | details, _APPROVALS)
        if "error" in reply:  # the release drops it and goes on waiting
            await asyncio.Event().wait()
        return _DECISIONS.get(decision_in(reply), "unreadable")

    async def token_count(self) -> None:
        shaped, responses = self._release.shaped, self.agent.thread.responses
        info = {
            "total_token_usage": shaped("mcp tokens", **usage(responses)),
            "last_token_usage": shaped("mcp tokens", **usage(1)),
            "model_context_window": self.agent.context_window,
        }
        await self._tell("token_count", info=info if responses else None)

    async def diff(self, text: str) -> None:
        await self._tell("turn_diff", unified_diff=text)

    async def retry(self, notice: str, failure: Failure) -> None:
        details: Json = {"codex_error_info": failure.retry_info, "additional_details": failure.message}
        await self._tell("stream_error", message=notice, **details)

    async def event(self, event: dict[str, Any]) -> None:
        await self._send(event, self.agent.id)

    async def request(self, method: str, turn: Turn) -> None:
        await self.peer.ask(turn, method, {"threadId": self.agent.thread.id}, ())

    async def _command(self, command: Command) -> None:
        cwd, has_items = self.agent.settings.cwd, self._release.quirks.commands_are_items
        about: Json = {"process_id": PROCESS_ID, **_about(command, cwd.as_uri() if has_items else str(cwd))}
        about |= {"source": "unified_exec_startup", "status": command.status}
        begins = command.status == "in_progress"
        if not begins:
            about |= {"stdout": command.output, "stderr": "", "aggregated_output": command.output}
            about |= {"exit_code": command.exit, "duration": {"secs": 0, "nanos": 0}}
            about |= {"formatted_output": command.output}
        if has_items:
            item = {"type": "CommandExecution", "id": command.id, **about}
            await self._tell("item_started" if begins else "item_completed", item=item)
        await self._tell("exec_command_begin" if begins else "exec_command_end", call_id=command.id, **about)

    async def _patch(self, patch: Patch) -> None:
        item = {"type": "FileChange", "id": patch.id, "changes": _changes(patch)}
        if patch.status == "in_progress":
            unasked = not patch.asks
            await self._tell("item_started", item=item | {"auto_approved": unasked})
            await self._tell(
                "patch_apply_begin", call_id=patch.id, changes=_changes(patch), auto_approved=unasked
            )
            return
        success = patch.status == "completed"
        stdout = f"Success. Updated the following files:\nA {patch.path}\n" if success else ""
        outcome = {"status": patch.status, "stdout": stdout, "stderr": patch.refusal}
        await self._tell("item_completed", item=item | outcome)
        await self._tell(
            "patch_apply_end", call_id=patch.id, changes=_changes(patch), success=success, **outcome
        )

    async def _tell(self, kind: str, *, turn: str | None = None, **fields: object) -> None:
        now = milliseconds()
        known = {
            "thread_id": self.agent.thread.id,
            "turn_id": self.agent.id,
            "started_at": self._started // 1000,
            "completed_at": now // 1000,
            "started_at_ms": now,
            "completed_at_ms": now,
            "duration_ms": now - self._started,
        }
        message = self._release.shaped(f"mcp {kind}", **known, **fields)
        await self._send(message, self.agent.id if turn is None else turn)

    async def _send(self, message: Json, turn: str) -> None:
        meta = {"requestId": self.request_id, "threadId": self.agent.thread.id}
        params = self._release.shaped("mcp event", _meta=meta, id=turn, msg=message)
        await self.peer.send(method="codex/event", params=params)


def _about(command: Command, cwd: str) -> Json:
    return {"command": command.argv, "cwd": cwd, "parsed_cmd": [{"type": "unknown", "cmd": command.script}]}


def _changes(patch: Patch) -> Json:
    return {str(patch.path): {"type": "add", "content": patch.text}}
