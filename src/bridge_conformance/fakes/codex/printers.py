"""The two ways in which `codex exec` shows a turn: JSON lines, and text for people."""

from abc import ABC, abstractmethod
from itertools import count
from typing import Any

from bridge_conformance.fakes.codex.agent import Agent, Decision
from bridge_conformance.fakes.codex.failures import Failure
from bridge_conformance.fakes.codex.threads import usage
from bridge_conformance.fakes.codex.tools import Command, Patch
from bridge_conformance.fakes.play import json_line
from bridge_conformance.fakes.records import Turn


class Printer(ABC):
    """What both have in common: nobody is there to approve anything."""

    duplex = False

    def __init__(self, agent: Agent) -> None:
        self.codex = agent.codex
        self.process = agent.codex.process
        self.thread = agent.thread
        self.settings = agent.settings
        self._review = agent.review

    @abstractmethod
    async def answer(self, text: str) -> None: ...

    @abstractmethod
    async def tool(self, tool: Command | Patch) -> None: ...

    async def message(self, text: str) -> None:
        if not self._review:
            await self.answer(text)

    async def decide(self, tool: Command | Patch, turn: Turn) -> Decision:
        source = "codex_app_server::bespoke_event_handling"
        if isinstance(tool, Patch):
            reason = f"file change approval is not supported in exec mode for thread `{self.thread.id}`"
            error = f'JSONRPCErrorError {{ code: -32000, data: None, message: "{reason}" }}'
            await self.codex.log_error(source, f"request failed with client error: {error}")
        else:
            await self.tool(tool)
            await self.codex.log_error(source, "client approval request failed")
            tool.status = "declined"
            await self.tool(tool)
        return "unreadable"

    async def token_count(self) -> None:  # noqa: B027
        """Only the total is shown, at the end."""

    async def request(self, method: str, turn: Turn) -> None:  # noqa: B027
        """There is nobody to ask."""


class JsonPrinter(Printer):
    name = "exec --json"
    structured = True

    def __init__(self, agent: Agent) -> None:
        super().__init__(agent)
        self._numbers = count()
        self._tool_ids: dict[str, str] = {}

    async def opening(self, prompt: str) -> None:
        await self.event({"type": "thread.started", "thread_id": self.thread.id})

    async def turn_started(self) -> None:
        await self.event({"type": "turn.started"})

    async def warning(self, text: str) -> None:
        await self._item("error", message=text)

    async def answer(self, text: str) -> None:
        await self._item("agent_message", text=text)

    async def diff(self, text: str) -> None:
        """Not shown."""

    async def reasoning(self, text: str) -> None:
        if text.strip():
            await self._item("reasoning", text=text)

    async def tool(self, tool: Command | Patch) -> None:
        if tool.id not in self._tool_ids:
            self._tool_ids[tool.id] = f"item_{next(self._numbers)}"
        item: dict[str, Any] = {"id": self._tool_ids[tool.id]}
        if isinstance(tool, Command):
            item |= {"type": "command_execution", "command": tool.line}
            item |= {"aggregated_output": tool.output, "exit_code": tool.exit}
        else:
            item |= {"type": "file_change", "changes": [{"path": str(tool.path), "kind": "add"}]}
        item["status"] = "failed" if tool.status == "declined" else tool.status
        stage = "started" if tool.status == "in_progress" else "completed"
        await self.event({"type": f"item.{stage}", "item": item})

    async def retry(self, notice: str, failure: Failure) -> None:
        await self.error(f"{notice} ({failure.message})")

    async def error(self, text: str) -> None:
        await self.event({"type": "error", "message": text})

    async def turn_failed(self, text: str) -> None:
        await self.event({"type": "turn.failed", "error": {"message": text}})

    async def turn_completed(self) -> None:
        spent = self.codex.release.shaped("exec usage", **usage(self.thread.responses))
        await self.event({"type": "turn.completed", "usage": spent})

    async def turn_interrupted(self) -> None:
        """The stream just stops."""

    async def closing(self, answer: str | None) -> None:
        """The last event has said it all."""

    async def event(self, event: dict[str, Any]) -> None:
        await self.process.out(json_line(event))

    async def _item(self, kind: str, **fields: str) -> None:
        item = {"id": f"item_{next(self._numbers)}", "type": kind, **fields}
        await self.event({"type": "item.completed", "item": item})


class TextPrinter(Printer):
    """Everything goes to stderr but the last message."""

    name = "exec"
    structured = False
    _last_diff = ""

    async def opening(self, prompt: str) -> None:
        settings = self.settings
        await self._lines(
            f"OpenAI Codex v{self.codex.release.version}",
            "--------",
            f"workdir: {settings.cwd}",
            f"model: {settings.model}",
            f"provider: {settings.provider}",
            f"approval: {settings.approval}",
            f"sandbox: {_sandbox_summary(settings.sandbox, self.codex.sandbox_policy(settings))}",
            f"reasoning effort: {settings.effort or 'none'}",
            f"reasoning summaries: {settings.config.get('model_reasoning_summary', 'none')}",
            f"session id: {self.thread.id}",
            "--------",
            "user",
            prompt,
        )

    async def turn_started(self) -> None:
        """Not shown."""

    async def warning(self, text: str) -> None:
        await self._lines(f"warning: {text}")

    async def answer(self, text: str) -> None:
        await self._lines("codex", text)

    async def diff(self, text: str) -> None:
        if text != self._last_diff or self.codex.release.quirks.exec_repeats_diff:
            await self._lines(text)
        self._last_diff = text

    async def reasoning(self, text: str) -> None:
        if text.strip() and not self.settings.config.get("hide_agent_reasoning"):
            await self._lines(text)

    async def tool(self, tool: Command | Patch) -> None:
        if isinstance(tool, Patch):
            if tool.status == "in_progress":
                await self._lines("apply patch")
            else:
                await self._lines(f"patch: {tool.status}", str(tool.path))
        elif tool.status == "in_progress":
            await self._lines("exec", f"{tool.line} in {self.settings.cwd}")
        elif tool.status == "declined":
            await self._lines(" exited 1:")
        else:
            outcome = f"exited {tool.exit}" if tool.exit else "succeeded"
            await self._lines(f" {outcome} in 0ms:", *[tool.output] * bool(tool.output.strip()))

    async def retry(self, notice: str, failure: Failure) -> None:
        await self.error(notice)

    async def error(self, text: str) -> None:
        await self._lines(f"ERROR: {text}")

    turn_failed = error

    async def turn_completed(self) -> None:
        """Not shown."""

    async def turn_interrupted(self) -> None:
        await self._lines("turn interrupted")

    async def closing(self, answer: str | None) -> None:
        spent = usage(self.thread.responses)
        if spent["total_tokens"]:
            await self._lines("tokens used", f"{spent['total_tokens'] - spent['cached_input_tokens']:,}")
        if answer is not None:
            await self.process.out(f"{answer}\n")

    async def event(self, event: dict[str, Any]) -> None:
        """Text has no events."""

    async def _lines(self, *lines: str) -> None:
        await self.process.err("\n".join(lines) + "\n")


def _sandbox_summary(sandbox: str, policy: dict[str, Any]) -> str:
    if sandbox != "workspace-write":
        return sandbox
    temporary = {"/tmp": policy["excludeSlashTmp"], "$TMPDIR": policy["excludeTmpdirEnvVar"]}
    roots = [
        "workdir",
        *(name for name, excluded in temporary.items() if not excluded),
        *policy["writableRoots"],
    ]
    return f"{sandbox} [{', '.join(roots)}]" + " (network access enabled)" * bool(policy["networkAccess"])
