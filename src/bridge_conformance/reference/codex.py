"""`codex exec --json`."""

import json
import re

from .dialect import Dialect
from .envelope import Json
from .process import Process
from .request import Request

# exec spells these in snake case and app-server in camel case.
MESSAGES = {"agent_message", "agentMessage"}
TOOLS = {
    *("command_execution", "file_change", "mcp_tool_call", "web_search"),
    *("commandExecution", "fileChange", "mcpToolCall", "webSearch"),
}
# Up to 0.169 this log line is the only trace of a rejected patch or command.
REJECTION = re.compile(r"ERROR codex_core::tools::router: error=(.*reject.*)")


class Codex(Dialect):
    """Reads the items of a turn, which both backends report alike."""

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._tools_seen: set[str] = set()

    def hear_item(self, item: Json, completed: bool) -> None:
        kind = item.get("type")
        if kind in MESSAGES and completed:
            self.transport_error = None
            if item.get("phase") != "commentary":
                self.answer = item.get("text") or ""
        elif kind in TOOLS:
            if str(item.get("id")) not in self._tools_seen:
                self._tools_seen.add(str(item.get("id")))
                self.answer = ""  # what came before a tool call was a preamble
                self.transport_error = None
            if completed and item.get("status") in ("failed", "declined"):
                output = item.get("aggregated_output") or item.get("aggregatedOutput")
                self.tool_failures.append(output or f"{kind} {item['status']}")
            elif completed:
                self.tools_worked += 1

    def hear_stderr(self, text: str) -> None:
        self.tool_failures += REJECTION.findall(text)


class CodexExec(Codex):
    def arguments(self) -> list[str]:
        request = self.request
        # All options go before `resume`: after it --sandbox is rejected, and a -c discards earlier ones.
        arguments = ["exec", "--json", "--skip-git-repo-check", f"--sandbox={request.sandbox}"]
        arguments += ["-c", 'approval_policy="never"']  # or an automatic reviewer could lift the sandbox
        if request.model:
            arguments += [f"--model={request.model}"]
        if request.effort:
            arguments += ["-c", f"model_reasoning_effort={json.dumps(request.effort)}"]
        if request.session:
            arguments += ["resume", request.session]
        return [*arguments, "-"]

    def hear(self, event: Json, process: Process) -> None:
        match event:
            case {"type": "thread.started", "thread_id": str(thread)}:
                self.session = thread
            case {"type": "item.completed", "item": {"type": "error", "message": str(message)}}:
                self.warnings.append(message)
            case {"type": "item.started" | "item.completed" as stage, "item": dict(item)}:
                self.hear_item(item, completed=stage == "item.completed")
            case {"type": "error", "message": str(message)}:  # announces a retry; only turn.failed is final
                self.transport_error = message
            case {"type": "turn.completed"}:
                self.finished = True
            case {"type": "turn.failed"}:
                self.finished = True
                self.error = (event.get("error") or {}).get("message") or "the turn failed"
