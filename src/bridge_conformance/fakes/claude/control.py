"""`--input-format stream-json`: many turns in one process, and the control requests of the Agent SDKs."""

import asyncio
import json

from bridge_conformance.fakes.claude.callbacks import EVENTS, Callbacks
from bridge_conformance.fakes.claude.permissions import BYPASS
from bridge_conformance.fakes.claude.release import Json, filled
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.threads import new_id
from bridge_conformance.fakes.claude.turn import play_turn
from bridge_conformance.fakes.process import Rejected, Unmodelled
from bridge_conformance.fakes.records import Question

_MODES = ("acceptEdits", "auto", BYPASS, "default", "dontAsk", "plan")
_CLOSED = "AbortError: Tool permission stream closed before response received"
_ALREADY_CLOSED = "AbortError: Stream closed"


class _Refused(Exception):
    """A control request fails, with a message and a code."""


class Conversation:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._inbox: asyncio.Queue[Json | None] = asyncio.Queue()  # None once stdin has ended
        self._replies: dict[str, asyncio.Future[Json | str]] = {}
        self._ended = False

    async def run(self) -> int:
        """The exit status follows the last turn."""
        listening, answering = asyncio.create_task(self._listen()), asyncio.create_task(self._answer())
        try:
            done, _ = await asyncio.wait([listening, answering], return_when=asyncio.FIRST_COMPLETED)
            if listening in done:
                listening.result()
            return await answering
        finally:
            listening.cancel()
            answering.cancel()

    async def _answer(self) -> int:
        session, succeeded = self._session, True
        asks = session.args.one("--permission-prompt-tool") == "stdio"
        asks &= session.args.one("--permission-prompts") != "none"
        while first := await self._inbox.get():
            batch = [first]
            while self._inbox.qsize() > self._ended:  # what came during a turn makes one prompt
                batch += filter(None, [self._inbox.get_nowait()])
            await self._state("running")
            await self._lifecycle(batch, "started")
            prompt = "\n".join(_text(record["message"].get("content")) for record in batch)
            succeeded = await play_turn(session, prompt, self._ask if asks else None, batch)
            await self._lifecycle(batch, "completed")
            await self._state("idle")
        return 0 if succeeded else 1

    async def _listen(self) -> None:
        while line := await self._session.process.read_line():
            if line.strip():
                await self._hear(_record(line.decode(errors="replace")))
        self._ended = True
        self._inbox.put_nowait(None)
        for reply in self._replies.values():
            if not reply.done():
                reply.set_result(_CLOSED)

    async def _hear(self, record: Json) -> None:
        if record.get("type") == "user":
            role = _object(record.get("message")).get("role", "undefined")
            if role != "user":
                raise Rejected(1, f"Error: Expected message role 'user', got '{role}'\n")
            await self._lifecycle([record], "queued")
            self._inbox.put_nowait(record)
            await asyncio.sleep(0)  # an idle claude starts on a message before it reads the next
        elif record.get("type") == "control_request":
            if not record.get("request"):
                raise Rejected(1, "Error: Missing request on control_request\n")
            await self._serve(record.get("request_id"), _object(record["request"]))
        elif record.get("type") == "control_response":
            response = _object(record.get("response"))
            reply = self._replies.get(str(response.get("request_id")))
            if reply and not reply.done():
                failed = response.get("subtype") == "error"
                reply.set_result(
                    f"Error: {response.get('error')}" if failed else _object(response.get("response"))
                )

    async def _ask(self, request: Json, question: Question) -> Json | str:
        if self._ended:
            return _ALREADY_CLOSED
        await self._state("requires_action")
        reply = await self._request(request, question)
        await self._state("running")
        return reply

    async def _request(self, request: Json, question: Question) -> Json | str:
        if self._ended:
            return _ALREADY_CLOSED
        key, before_tool = new_id(), _object(request.get("input")).get("hook_event_name") == "PreToolUse"
        head = {"type": "control_request", "request_id": key} | ({"flush": True} if before_tool else {})
        self._replies[key] = asyncio.get_running_loop().create_future()
        try:
            await self._session.output.emit(
                self._session.release.shape("control_request", head) | {"request": request}
            )
            reply = await self._replies[key]
        finally:
            del self._replies[key]
        question.answered = reply != _CLOSED
        return reply

    async def _serve(self, key: object, request: Json) -> None:
        session, subtype = self._session, request.get("subtype")
        mode, running = session.permissions.mode, session.interruptible
        try:
            response = {"subtype": "success", "request_id": key} | await self._handle(str(subtype), request)
        except _Refused as refusal:
            response = {
                "subtype": "error",
                "request_id": key,
                "error": refusal.args[0],
                "error_code": refusal.args[1],
            }
        await session.output.emit(
            {
                "type": "control_response",
                "response": session.release.shape(
                    f"{subtype} response", session.release.shape("response", response)
                ),
            }
        )
        if session.permissions.mode != mode:
            await session.system("status", status=None, permissionMode=session.permissions.mode)
        if subtype == "interrupt" and running and running is session.interruptible and not running.expired():
            running.reschedule(0)

    async def _handle(self, subtype: str, request: Json) -> Json:
        session = self._session
        match subtype:
            case "initialize":
                return self._initialize(request)
            case "interrupt":
                for key in list(self._replies):
                    await session.output.emit({"type": "control_cancel_request", "request_id": key})
                return {"response": {"still_queued": []}}
            case "set_model":
                session.model_wish = str(request.get("model") or "default")
                return {"response": {"model": session.model}}
            case "set_permission_mode":
                return self._set_mode(str(request.get("mode")).replace("manual", "default"))
            case "set_max_thinking_tokens":
                return {}
            case "mcp_status" if not session.mcp_servers:
                return {"response": {"mcpServers": []}}
        raise Unmodelled(f"the control request {subtype!r}")

    def _initialize(self, request: Json) -> Json:
        session, settings = self._session, self._session.settings
        hooks = {event: groups for event, groups in _object(request.get("hooks")).items() if groups}
        session.hooks |= hooks.keys() - EVENTS
        session.callbacks = Callbacks(hooks, self._request)
        if isinstance(request.get("jsonSchema"), dict):
            session.schema = request["jsonSchema"]
        account = {"tokenSource": settings.token_source or "none", "apiKeySource": settings.key_source}
        values = {
            "user_output_styles_dir": str(session.home.folder / "output-styles"),
            "account": {name: value for name, value in account.items() if value}
            | {"apiProvider": "firstParty"},
            "models": session.release.initialize["models"] + self._custom_model(),
            "pid": session.process.call.pids[0],
            "current_permission_mode": session.permissions.mode,
        }
        pending: Json = {"pending_permission_requests": [], "pending_user_dialog_requests": []}
        answer: Json = {}
        for name, value in filled(session.release.initialize, values).items():
            answer[name] = value
            if name == "current_permission_mode" and hooks:
                answer["hooks_applied"] = True
        if "--permission-prompt-tool" in session.args:
            answer |= session.release.shape(
                "initialize", {"host_worded_asks": True, "host_worded_ask_rules": True}
            )
        return {"response": answer} | pending

    def _custom_model(self) -> list[Json]:
        """A model that the release does not know is offered after its own."""
        release, model = self._session.release, self._session.model
        if release.knows(model):
            return []
        names = dict.fromkeys(("value", "resolvedModel", "displayName"), model)
        abilities = release.initialize["models"][0] | {"supportsFastMode": None}
        entry = filled(abilities, names | {"supportsThinkingOff": True})
        return [{name: value for name, value in entry.items() if value is not None}]

    def _set_mode(self, mode: str) -> Json:
        permissions = self._session.permissions
        if mode not in _MODES:
            raise _Refused(f"Cannot set permission mode: must be one of {', '.join(_MODES)}", "invalid_mode")
        if mode == BYPASS and not permissions.may_bypass:
            reason = "the session was not launched with --dangerously-skip-permissions"
            raise _Refused(f"Cannot set permission mode to {BYPASS} because {reason}", "bypass_not_launched")
        permissions.mode = mode
        return {"response": {"mode": mode}}

    async def _state(self, state: str) -> None:
        session = self._session
        env = session.settings.env
        if env.get("CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS"):
            await session.system("session_state_changed", state=state)
        elif env.get("CLAUDE_CODE_SDK_READS_SESSION_STATE") and "session-state" in session.release.quirks:
            await session.system("session_state_changed", state=state, sdk_host_only=True)

    async def _lifecycle(self, records: list[Json], state: str) -> None:
        for record in records:
            if record.get("uuid"):
                await self._session.announce("command_lifecycle", command_uuid=record["uuid"], state=state)


def _record(line: str) -> Json:
    try:
        return _object(json.loads(line))
    except (ValueError, RecursionError):
        about = f"type=unknown, {len(line.removesuffix(chr(10)))} chars"
        raise Rejected(1, f"Error parsing streaming input line ({about}): SyntaxError\n") from None


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _text(content: object) -> str:
    if isinstance(content, list):
        return "\n".join(str(block["text"]) for block in map(_object, content) if "text" in block)
    return str(content or "")
