"""`codex app-server`: one server for one turn, so a server that dies takes only its own call along."""

from .codex import Codex
from .envelope import Json
from .process import Process

INITIALIZE, OPEN_THREAD, START_TURN = 1, 2, 3  # the ids of our three requests
METHOD_NOT_FOUND = -32601
DECLINES: dict[str, Json] = {
    "item/permissions/requestApproval": {"permissions": {}},
    "item/tool/requestUserInput": {"answers": {}},
    "mcpServer/elicitation/request": {"action": "decline"},
}


class CodexAppServer(Codex):
    _changes = ""  # a request to change files does not name them; the item before it does

    def arguments(self) -> list[str]:
        return ["app-server"]

    def begin(self, process: Process) -> None:
        client = {"name": "reference-bridge", "version": "1"}
        process.send({"id": INITIALIZE, "method": "initialize", "params": {"clientInfo": client}})

    def hear(self, event: Json, process: Process) -> None:
        match event:
            case {"id": number, "method": str(method)}:
                process.send({"id": number, **self._reply(method, event.get("params") or {}, process)})
            case {"method": str(method), "params": dict(params)}:
                if params.get("threadId", self.session) == self.session:  # not a subagent's thread
                    self._notice(method, params)
            case {"id": _, "error": dict(error)}:
                self.finished, self.error = True, _describe(error)
            case {"id": number, "result": dict()} if number == INITIALIZE:
                process.send({"method": "initialized"})
                self._open_thread(process)
            case {"id": number, "result": {"thread": {"id": str(thread)}}} if number == OPEN_THREAD:
                self.session = thread
                self._start_turn(process)
        if self.finished:
            process.hang_up()

    def _open_thread(self, process: Process) -> None:
        request = self.request
        params = {
            "threadId": request.session,
            "cwd": request.cwd,
            "model": request.model,
            "sandbox": request.sandbox,
            "approvalPolicy": "on-request" if request.approve else "never",
            "approvalsReviewer": "user",
        }
        method = "thread/resume" if request.session else "thread/start"
        process.send({"id": OPEN_THREAD, "method": method, "params": _given(params)})

    def _start_turn(self, process: Process) -> None:
        text = {"type": "text", "text": self.request.prompt}
        params = {"threadId": self.session, "input": [text], "effort": self.request.effort}
        process.send({"id": START_TURN, "method": "turn/start", "params": _given(params)})

    def _notice(self, method: str, params: Json) -> None:
        match method, params:
            case "item/started" | "item/completed", {"item": dict(item)}:
                self.hear_item(item, completed=method == "item/completed")
                if item.get("type") == "fileChange":
                    self._changes = ", ".join(change["path"] for change in item.get("changes", []))
            case "error", {"error": dict(error)}:
                self.transport_error = _describe(error)
            case "turn/completed", {"turn": dict(turn)}:  # also how a failed turn ends
                self.finished = True
                if turn.get("status") != "completed":
                    self.error = _describe(turn.get("error") or {}) or f"turn {turn.get('status')}"

    def _reply(self, method: str, params: Json, process: Process) -> Json:
        """Every request gets a reply, or the turn would wait for ever."""
        if method == "item/commandExecution/requestApproval":
            question = f"codex asks to run `{params.get('command')}` in {params.get('cwd')}."
        elif method == "item/fileChange/requestApproval":
            question = f"codex asks to change {self._changes or 'files'}."
        elif method in DECLINES:
            return {"result": DECLINES[method]}
        else:
            return {"error": {"code": METHOD_NOT_FOUND, "message": f"{method} is not supported"}}
        if params.get("reason"):
            question += f" Its reason: {params['reason']}"
        return {"result": {"decision": "accept" if self.approved(question, process) else "decline"}}


def _given(params: Json) -> Json:
    return {name: value for name, value in params.items() if value is not None}


def _describe(error: Json) -> str:
    return ": ".join(str(error[key]) for key in ("message", "additionalDetails") if error.get(key))
