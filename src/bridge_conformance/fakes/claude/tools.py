"""The tool calls of a turn: who may allow each, and the result that claude prints for it."""

import difflib
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path

from bridge_conformance.fakes.claude import service
from bridge_conformance.fakes.claude.permissions import ALLOWED, Ruling
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.stream import Stream
from bridge_conformance.fakes.claude.threads import new_id, project_folder
from bridge_conformance.fakes.play import Play
from bridge_conformance.fakes.process import Unmodelled
from bridge_conformance.fakes.records import Question
from bridge_conformance.spec.scenario import Step

# Puts a request to the bridge. Gives its reply, or the reason why none will come.
Ask = Callable[[Json, Question], Awaitable[Json | str]]

_NEEDS_APPROVAL = "This command requires approval"
_REASON_TYPES = {"by-rule": "rule", "by-mode": "mode", "harmless": "subcommandResults"}
_BY_RULE = {"refused_by": "rule", "denial_words": {"only_names_call": True}}
_INVALID_REPLY = (
    "The canUseTool callback returned an invalid permission result. Expected {behavior: 'allow', "
    "updatedInput?: object} or {behavior: 'deny', message: string}."
)


class Interrupted(Exception):
    """The bridge has stopped the turn."""


def decision(verdict: str, reason_type: str | None = None, source: str = "config") -> Json:
    made = {"decision": verdict, "source": source} | ({"reason_type": reason_type} if reason_type else {})
    return {"permission_decision": made}


@dataclass
class Tools:
    session: Session
    stream: Stream
    play: Play
    ask: Ask | None
    waiting: Json | None = None  # the call that the bridge is being asked about
    prompt_id: str = field(default_factory=new_id)

    async def run(self, step: Step) -> None:
        harmless = not step.escalate
        use = await self.stream.begin_use("Bash", {"command": step.run})
        ruling = self.session.permissions.for_command(str(step.run), harmless=harmless)
        if self.ask or ruling != "ask" or "refuses-commands-at-once" not in self.session.release.quirks:
            await self.stream.close("tool_use")
        if not (meta := await self._permit(use, ruling, harmless=harmless)):
            return
        output = re.sub(r"\A(\s*\n)+", "", step.output or "").rstrip()
        if step.exit:
            self.session.reach("PostToolUseFailure")
            await self.error(use, f"Exit code {step.exit}\n{output}".rstrip(), meta)
            return
        details = {"stdout": output, "stderr": "", "interrupted": False, "isImage": False}
        details["noOutputExpected"] = False
        await self.call_hooks(use, details)
        content = output or "(Bash completed with no output)"
        await self.result(use, content, details, meta, is_error=False)

    async def write(self, step: Step) -> None:
        path, text = self.session.home.cwd / str(step.write), step.text or ""
        use = await self.stream.use("Write", {"file_path": str(path), "content": text})
        if not (meta := await self._permit(use, self.session.permissions.for_write(path), harmless=False)):
            return
        old = path.read_text(errors="replace") if path.is_file() and not path.is_symlink() else None
        if not self.play.write(step):
            raise Unmodelled(f"a write to {step.write} that the file system refuses")
        kind = "create" if old is None else "update"
        said = f"File created successfully at: {path}"
        if old is not None:
            said = f"The file {path} has been updated successfully."
        details: Json = {"type": kind, "filePath": str(path), "content": text}
        details |= {"structuredPatch": _patch(old, text), "originalFile": old, "userModified": False}
        await self.call_hooks(use, details)
        await self.result(
            use,
            f"{said} (file state is current in your context — no need to Read it back)",
            details,
            {"write_kind": kind} | meta,
        )

    async def submit(self, value: Json) -> bool:
        """Whether the model's structured output fits the schema."""
        import jsonschema
        import referencing
        from referencing.exceptions import Unresolvable

        use = await self.stream.use("StructuredOutput", value)
        # An empty registry, so that a schema cannot make us fetch anything.
        validator = jsonschema.Draft7Validator(self.session.schema or {}, registry=referencing.Registry())
        try:
            problems = [f"{error.json_path}: {error.message}" for error in validator.iter_errors(value)]
        except Unresolvable:
            raise Unmodelled("a --json-schema that refers to another document") from None
        if problems:
            text = f"Output does not match required schema: {', '.join(problems)}"
            await self.error(use, text, decision("accept"))
        else:
            text = "Structured output provided successfully"
            await self.result(use, text, text, decision("accept"))
        return not problems

    async def call_hooks(self, use: Json, response: Json | None = None) -> None:
        """Those before a tool call or, with its response, those after it."""
        session = self.session
        if not session.callbacks:
            return
        given = {
            "session_id": session.thread.id,
            "transcript_path": f"{project_folder(session.home)}/{session.thread.id}.jsonl",
            "cwd": str(session.home.cwd),
            "prompt_id": self.prompt_id,
            "permission_mode": session.permissions.mode,
            **({"effort": {"level": session.effort}} if session.effort else {}),
            "model": session.model,
            "context_window": {"context_window_size": session.release.model(session.model).context},
            "hook_event_name": "PostToolUse" if response else "PreToolUse",
            "tool_name": use["name"],
            "tool_input": use["input"],
            **({"tool_response": response} if response else {}),
            "tool_use_id": use["id"],
            **({"duration_ms": 1} if response else {}),
        }
        await session.callbacks.call(session.release.shape("hook_input", given), self.play.turn.questions)

    async def result(self, use: Json, content: object, details: object, meta: Json, **marks: bool) -> None:
        block, key = {"type": "tool_result", "content": content, **marks}, {"tool_use_id": use["id"]}
        block = block | key if marks.get("is_error") else key | block
        meta = self.session.release.shape("tool_result_meta", meta)
        fields = {"tool_use_result": details} | (
            {"tool_result_meta": [{"id": use["id"]} | meta]} if meta else {}
        )
        self.stream.tally.turns += 1
        if overtakes := self.stream.is_open:  # a quick call is over before the response is
            await self.stream.conclude("tool_use")
        await self.session.message({"role": "user", "content": [block]}, **fields)
        if overtakes:
            await self.stream.drop(service.OUTPUT_TOKENS)

    async def error(self, use: Json, text: str, meta: Json) -> None:
        await self.result(use, text, f"Error: {text}", meta, is_error=True)

    async def abandon(self, use: Json, *, by_reply: bool) -> None:
        self._note_denial(use)
        meta = {"non_execution_kind": "user-rejected"} | (
            {} if by_reply else {"call_ended": "stopped_before_run"}
        )
        text = "The user doesn't want to proceed with this tool use."
        await self.result(use, text, "User rejected tool use", meta, is_error=True)

    async def offered(self, use: Json, offered: bool) -> bool:
        if not offered:
            name = use["name"]
            text = f"Error: No such tool available: {name}. {name} is disabled for this session"
            text += ", in subagents as well as here."
            meta = {"call_ended": "target_unavailable"}
            await self.result(use, f"<tool_use_error>{text}</tool_use_error>", text, meta, is_error=True)
        return offered

    async def _permit(self, use: Json, ruling: Ruling, *, harmless: bool) -> Json | None:
        """How the call was allowed. If it was not, its result has been printed."""
        if not await self.offered(use, ruling != "missing"):
            return None
        self.session.reach("PreToolUse", "PostToolUse", "PermissionRequest")
        await self.call_hooks(use)
        if ruling == "checked":
            raise Unmodelled("what auto mode's check makes of a command")
        meta = None
        if ruling in ALLOWED:
            meta = decision("accept", _REASON_TYPES[ruling])
        elif self.ask and ruling in ("ask", "plan"):
            meta = await self._ask(self.ask, use, ruling)
        elif ruling in ("ask", "plan") and self.session.args.one("--permission-prompts") == "none":
            await self._refuse(use, "unasked")
        elif ruling in ("ask", "plan") and "--permission-prompt-tool" in self.session.args:
            raise Unmodelled("a --permission-prompt-tool that is not stdio with stream-json input")
        else:
            await self._refuse(use, ruling)
        self.stream.tally.calls[meta is None, harmless] += 1
        return meta

    async def _refuse(self, use: Json, ruling: Ruling) -> None:
        tool, path = use["name"], use["input"].get("file_path")
        if ruling == "denied" and path:
            self._note_denial(use)
            text = "File is in a directory that is denied by your permission settings."
            content, meta = f"<tool_use_error>{text}</tool_use_error>", _BY_RULE | decision("reject", "rule")
            return await self.result(use, content, f"Error: {text}", meta, is_error=True)
        why: Json = {}
        meta = {"non_execution_kind": "user-rejected"} | decision("reject")
        if ruling == "denied":
            text = f"Permission to use Bash with command {use['input']['command']} has been denied."
            why = {"decision_reason_type": "rule"}
            meta = {"non_execution_kind": "permission-rule"} | _BY_RULE | decision("reject", "rule")
        elif ruling == "dontAsk":
            text = (
                f"Permission to use {tool} has been denied because Claude Code is running in don't ask mode."
            )
            why = {"decision_reason_type": "mode"}
            meta = {"non_execution_kind": "permission-rule", "refused_by": "dont_ask"}
            meta |= {"denial_words": {"advice": ""}} | decision("reject", "mode")
        elif ruling == "unasked":
            text = "Permission for this tool use was denied."
            reason = "no approval surface in this session; permission request denied automatically"
            why = {"decision_reason_type": "asyncAgent", "decision_reason": reason}
            meta = {"non_execution_kind": "permission-rule", "denial_words": {"advice": ""}}
            meta |= decision("reject", "asyncAgent")
        elif ruling == "plan":
            text, why = f"Cannot write to {path} while in plan mode.", {"decision_reason_type": "mode"}
        elif path:
            text = f"Claude requested permissions to write to {path}, but you haven't granted it yet."
        else:
            text, why = _NEEDS_APPROVAL, {"decision_reason_type": "other", "decision_reason": _NEEDS_APPROVAL}
        self._note_denial(use)
        await self.session.system(
            "permission_denied", tool_name=tool, tool_use_id=use["id"], **why, message=text
        )
        return await self.error(use, text, meta)

    async def _ask(self, ask: Ask, use: Json, ruling: Ruling) -> Json | None:
        question = Question(method="can_use_tool")
        self.play.turn.questions.append(question)
        self.waiting = use
        reply = await ask(self._request(use, ruling), question)
        self.waiting = None
        answer = reply if isinstance(reply, dict) else {}
        if answer.get("behavior") == "allow":
            if answer.get("updatedInput") not in (None, {}, use["input"]):
                raise Unmodelled("a tool call whose input the bridge changes")
            question.approved = True
            return decision("accept", source="user_temporary")
        if answer.get("behavior") != "deny" or not isinstance(answer.get("message"), str):
            text = f"Tool permission request failed: {reply}" if isinstance(reply, str) else _INVALID_REPLY
            meta = decision("reject", "other")
        elif answer.get("interrupt"):
            await self.abandon(use, by_reply=True)
            raise Interrupted
        else:
            text, meta = answer["message"], decision("reject", source="user_reject")
        self._note_denial(use)
        await self.error(use, text, {"non_execution_kind": "permission-rule"} | meta)
        return None

    def _request(self, use: Json, ruling: Ruling) -> Json:
        tool, given = use["name"], use["input"]
        request = {"subtype": "can_use_tool", "tool_name": tool, "display_name": tool, "input": given}
        if tool == "Bash":
            rules = [{"toolName": tool, "ruleContent": given["command"]}]
            hint = {"type": "addRules", "rules": rules, "behavior": "allow", "destination": "localSettings"}
            request |= {"description": given["command"], "permission_suggestions": [hint]}
            request |= {"decision_reason": _NEEDS_APPROVAL, "decision_reason_type": "other"}
        else:
            hint = {"type": "setMode", "mode": "acceptEdits", "destination": "session"}
            request["description"] = str(Path(given["file_path"]).relative_to(self.session.home.cwd))
            request |= (
                {"decision_reason_type": "mode"} if ruling == "plan" else {"permission_suggestions": [hint]}
            )
        return request | {"tool_use_id": use["id"]}

    def _note_denial(self, use: Json) -> None:
        denial = {"tool_name": use["name"], "tool_use_id": use["id"], "tool_input": use["input"]}
        self.stream.tally.denials.append(denial)


def _patch(old: str | None, new: str) -> list[Json]:
    if old is None or old == new:
        return []
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    lines = []
    for line in difflib.ndiff(before, after):
        if line[0] != "?":
            lines.append(line[0] + line[2:].removesuffix("\n"))
            lines += ["\\ No newline at end of file"] * (not line.endswith("\n"))
    sizes = {"oldStart": 1, "oldLines": len(before), "newStart": 1, "newLines": len(after)}
    return [sizes | {"lines": lines}]
