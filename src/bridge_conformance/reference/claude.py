"""`claude -p` with stream-json, the only format that shows retries, denials and a swapped model."""

import json

from .dialect import Dialect
from .envelope import BridgeError, Json
from .permissions import permission_arguments
from .process import Process
from .request import Request

CONTINUE = "Resume directly"  # how claude asks the model to go on with an answer that was cut off


def model_arguments(request: Request) -> list[str]:
    wishes = {"model": request.model, "effort": request.effort}
    return [f"--{name}={value}" for name, value in wishes.items() if value]


class Claude(Dialect):
    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._subagents: set[str] = set()
        self._message_id: object = None
        self._text = ""  # of the latest message, and of those that it continues
        self._continuing = False

    def arguments(self) -> list[str]:
        request = self.request
        arguments = ["-p", "--output-format=stream-json", "--verbose", *model_arguments(request)]
        arguments += permission_arguments(request)
        if request.session:
            arguments += [f"--resume={request.session}"]
        if request.approve:
            arguments += ["--input-format=stream-json", "--permission-prompt-tool=stdio"]
        return arguments

    def begin(self, process: Process) -> None:
        if self.request.approve:  # stdin stays open for our replies
            process.send({"type": "user", "message": {"role": "user", "content": self.request.prompt}})
        else:
            super().begin(process)

    def hear(self, event: Json, process: Process) -> None:
        match event:
            case {"type": "system"}:
                self._hear_system(event)
            case {"type": "assistant", "message": dict(message)} if not event.get("parent_tool_use_id"):
                self._hear_message(message)
            case {"type": "user", "isSynthetic": True}:
                self._continuing = CONTINUE in str(event.get("message"))
            case {"type": "user", "message": {"content": list(blocks)}}:
                self._hear_tool_results(blocks)
            case {"type": "control_request", "request_id": number, "request": dict(request)}:
                response = {"request_id": number, **self._reply(request, process)}
                process.send({"type": "control_response", "response": response})
            case {"type": "result"}:
                self._hear_result(event)
        if self.finished:
            process.hang_up()

    def _hear_system(self, event: Json) -> None:
        match event:
            case {"subtype": "init", "session_id": str(session)}:  # one for each turn, and more may follow
                self.session, self.finished = session, False
            case {"subtype": "api_retry"}:
                status = f"HTTP {event['error_status']} " if event.get("error_status") else ""
                attempt = f"attempt {event.get('attempt')}/{event.get('max_retries')}"
                self.transport_error = f"{status}{event.get('error')}, {attempt}"
            case {"subtype": "model_fallback"}:
                swap = f"{event.get('original_model')} was swapped for {event.get('fallback_model')}"
                if self.request.model:  # stop now, before the stand-in does any work
                    raise BridgeError("failed", f"the model was rejected: {swap}")
                self.warnings.append(swap)
            case {"subtype": "task_started", "task_type": "local_agent", "task_id": str(task)}:
                self._subagents.add(task)
            case {"subtype": "task_notification", "status": "completed" | "failed", "task_id": str(task)}:
                self._subagents.discard(task)

    def _hear_message(self, message: Json) -> None:
        if message.get("id") != self._message_id and not self._continuing:
            self._text = ""
        self._message_id, self._continuing, self.transport_error = message.get("id"), False, None
        for block in message.get("content") or []:
            match block:
                case {"type": "text", "text": str(text)}:
                    self._text += text
                case {"type": "tool_use"}:
                    self._text = ""

    def _hear_tool_results(self, blocks: list[Json]) -> None:
        for block in blocks:
            match block:
                case {"type": "tool_result", "is_error": True}:
                    self.tool_failures.append(str(block.get("content")))
                case {"type": "tool_result"}:
                    self.tools_worked += 1

    def _hear_result(self, result: Json) -> None:
        self.answer = result.get("result") or ""
        self.finished = not self._subagents  # while one works, a result only says "waiting"
        # An API failure has the subtype "success", and an interrupted run exits 0.
        if result.get("is_error") or result.get("subtype") != "success":
            causes = [*(result.get("errors") or []), self.answer]
            self.error = "; ".join(filter(None, causes)) or str(result.get("subtype"))
            self.finished = True
        elif result.get("num_turns") == 0:
            self.error = f"a hook or a slash command kept the prompt from the model: {self.answer}"
        elif self.answer and self._text.endswith(self.answer):
            self.answer = self._text  # a result may hold only the last part of the answer

    def _reply(self, request: Json, process: Process) -> Json:
        if request.get("subtype") != "can_use_tool":
            return {"subtype": "error", "error": f"{request.get('subtype')} is not supported"}
        tool_input = request.get("input")
        question = f"claude asks to use {request.get('tool_name')} with {json.dumps(tool_input)}."
        if self.approved(question, process):
            return {"subtype": "success", "response": {"behavior": "allow", "updatedInput": tool_input}}
        return {"subtype": "success", "response": {"behavior": "deny", "message": "The user declined."}}
