"""Reads a turn's steps from what claude printed, in any of its formats."""

import json
import re
from collections.abc import Iterable

from bridge_conformance.fakes.wire import Record, mapping
from bridge_conformance.recording.steps import Step, Steps, http

_KNOWN_TYPES = re.compile(
    r"system|assistant|user|result|stream_event|control_\w+|command_lifecycle|rate_limit_event"
)
_WORDINGS = {
    r"Not logged in|Invalid API key": http(401),
    r"There's an issue with the selected model": http(404),
    r"Request too large": http(413),
    r"API Error: Repeated 529": http(529),
    r"API Error: Connection|Request timed out": {"cut": True},
}
_STATUS = re.compile(
    r"(?s)API Error: (?:Request rejected \()?(\d{3})\)? (?:· )?(.*?)(?:\. This is a server-side.*)?$"
)


def from_records(records: Iterable[Record]) -> Steps:
    turn = Steps()
    commands: dict[object, Step] = {}
    for record in records:
        kind, request = record.get("type"), mapping(record.get("request"))
        content = mapping(record.get("message")).get("content")
        if record.get("parent_tool_use_id") or mapping(record.get("message")).get("model") == "<synthetic>":
            continue
        if kind in ("assistant", "user"):
            for block in content if isinstance(content, list) else ():
                _block(turn, mapping(block), commands, own=kind == "assistant")
        elif request.get("subtype") == "can_use_tool" or record.get("subtype") == "permission_denied":
            commands.get(str((request or record).get("tool_use_id")), {})["escalate"] = True
        elif record.get("subtype") == "api_retry":
            turn.retry(http(_number(record.get("error_status"))))
        elif kind == "result":
            _result(turn, record)
        elif kind and not _KNOWN_TYPES.fullmatch(str(kind)):
            turn.event(record, "claude")
    return turn


def _block(turn: Steps, block: Record, commands: dict[object, Step], own: bool) -> None:
    if own and turn.ended and not turn.failed:  # the result was given while work went on in the background
        turn.ended, earlier = False, turn.steps.pop()
        turn.add(interim=earlier.get("say", ""))
    arguments = mapping(block.get("input"))
    match block.get("type"), block.get("name"):
        case "text", _ if own:
            turn.add(say=str(block.get("text")))
        case "thinking", _:
            turn.add(think=str(block.get("thinking")))
        case "tool_use", "StructuredOutput":
            turn.add(say=json.dumps(arguments, ensure_ascii=False, separators=(",", ":")))
        case "tool_use", "Write" | "Edit":
            turn.write(
                str(arguments.get("file_path")), arguments.get("content") or arguments.get("new_string")
            )
        case "tool_use", name if name not in ("Agent", "Task"):
            commands[str(block.get("id"))] = turn.add(run=str(arguments.get("command") or name))
        case "tool_result", _:
            command = commands.get(str(block.get("tool_use_id")), {})
            command |= {"output": block["content"]} if isinstance(block.get("content"), str) else {}
            command |= {"exit": 1} if block.get("is_error") else {}


def _result(turn: Steps, record: Record) -> None:
    text = str(record.get("result") or "")
    if not record.get("is_error"):
        if text and not turn.answered:
            turn.add(say=text)
        if not turn.ended:
            turn.complete()
    elif text:
        status = _number(record.get("api_error_status"))
        turn.fail(_error(text) or http(status or 400, text))
    else:
        turn.ended = False  # interrupted or out of turns: how the process ended tells which


def from_text(stdout: str, stderr: str, status: int | None) -> Steps:
    turn, text = Steps(), stdout.removesuffix("\n")
    if status and (error := _error(text)):
        turn.fail(error)
    elif status == 0 and stdout and stdout != "Execution error":
        if text:
            turn.add(say=text)
        turn.complete()
    return turn


def _error(text: str) -> Step | None:
    for wording, step in _WORDINGS.items():
        if re.match(wording, text):
            return step
    if found := _STATUS.search(text):
        return http(int(found[1]), None if int(found[1]) in (502, 503, 504) else found[2])
    return None


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0
