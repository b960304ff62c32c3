"""Reads a turn's steps from what codex printed, on any of its surfaces."""

import re
from collections.abc import Iterable

from bridge_conformance.fakes.codex.service import reason_phrase
from bridge_conformance.fakes.wire import Record, mapping, records_in
from bridge_conformance.recording import transcript
from bridge_conformance.recording.edits import LEFT_OUT, placeholder
from bridge_conformance.recording.steps import Step, Steps, http

_EXEC_EVENTS = re.compile(r"thread\.started|turn\.(started|completed|failed)|item\.\w+|error")
_RETRY = re.compile(r"Reconnecting\.\.\. (?:\d+/\d+|waiting for network)(?: \((.*)\))?", re.DOTALL)
_WORDINGS = {
    "stream disconnected": {"cut": True},
    "hit your usage limit": http(429, code="usage_limit_reached"),
    "Quota exceeded": http(429, code="insufficient_quota"),
    "high demand": http(500),
    "is at capacity": http(503, code="server_is_overloaded"),
}
_NO_REVIEW = "Review was interrupted"


def from_records(records: Iterable[Record]) -> Steps:
    turn = Steps()
    asked = False  # for approval of the command that is running
    for record in records:
        params = mapping(record.get("params"))
        event = mapping(params.get("msg")) or params or record  # mcp-server, app-server, exec
        kind = str(event.get("type") or record.get("method"))
        error = mapping(event.get("error")) or event
        if kind in ("item/commandExecution/requestApproval", "exec_approval_request"):
            asked = True
        elif kind in ("item.completed", "item/completed", "item_completed"):
            _item(turn, mapping(event.get("item")), asked)
            asked = False
        elif kind in ("error", "stream_error") and (retry := _RETRY.match(str(error.get("message")))):
            cause = retry[1] or error.get("additionalDetails") or error.get("additional_details")
            turn.retry(_error(str(cause)) if cause and "network" not in retry[0][:40] else {"cut": True})
        elif kind == "turn.failed" or (kind == "error" and "msg" in params):
            turn.fail(_error(str(error.get("message"))))
        elif kind == "turn/completed" and (failure := mapping(mapping(event.get("turn")).get("error"))):
            turn.fail(_error(str(failure.get("message"))))
        elif kind in ("turn.completed", "turn/completed", "task_complete") and not turn.ended:
            if mapping(event.get("turn")).get("status") != "interrupted":
                turn.complete()
        elif "type" in record and not _EXEC_EVENTS.fullmatch(kind):
            turn.event(record, "codex")
    return turn


def _item(turn: Steps, item: Record, asked: bool) -> None:
    match str(item.get("type")).replace("_", "").lower():
        case "agentmessage":
            _say(turn, str(item.get("text") or "".join(_texts(item.get("content")))))
        case "reasoning":
            summary = "\n".join(_texts(item.get("summary") or item.get("summary_text")))
            turn.add(think=str(item.get("text") or summary))
        case "commandexecution":
            command, status = item.get("command"), item.get("exit_code", item.get("exitCode"))
            turn.add(
                run=str(command[-1] if isinstance(command, list) and command else command),
                output=str(item.get("aggregated_output") or item.get("aggregatedOutput") or "") or None,
                exit=status % 256 or None if isinstance(status, int) else None,
                escalate=asked or None,
            )
        case "filechange":
            changes = item.get("changes") or []
            for change in (
                changes if isinstance(changes, list) else [{"path": path} for path in mapping(changes)]
            ):
                turn.write(str(mapping(change).get("path")), LEFT_OUT)


def _texts(parts: object) -> list[str]:
    listed = parts if isinstance(parts, list) else []
    return [part if isinstance(part, str) else str(mapping(part).get("text", "")) for part in listed]


def _say(turn: Steps, text: str) -> None:
    if not text.startswith(_NO_REVIEW):  # codex's own words for a review with no answer
        turn.add(say=text)


def from_text(stdout: str, stderr: str, status: int | None) -> Steps:
    turn, errors = Steps(), []
    blocks = transcript.blocks(stderr, [placeholder("prompt")], stdout, status != 0)
    texts = [(block.kind, stderr[block.start : block.end]) for block in blocks]
    if status:
        errors = [text[7:] for _, text in texts if text.startswith("ERROR: ") and not _RETRY.search(text)]
    failure = _error(errors[-1]) if errors else None
    for kind, text in texts:
        if kind == "say":
            _say(turn, text)
        elif kind == "command":
            turn.add(run=text)
        elif kind == "notice" and _RETRY.search(text):
            turn.retry(failure or http(502))  # text does not give the cause
    if failure:
        turn.fail(failure)
    elif status == 0 and (stdout or re.search(r"^tokens used$", stderr, re.MULTILINE)):
        if stdout.strip() and not turn.answered:
            _say(turn, stdout.removesuffix("\n"))
        turn.complete()
    return turn


def _error(message: str) -> Step:
    if found := re.match(r"(?s)unexpected status (\d+)[^:]*(?:: (.*?))?(?:, url: .*)?$", message):
        return http(int(found[1]), None if found[2] == reason_phrase(int(found[1])) else found[2])
    if found := re.match(r"exceeded retry limit, last status: (\d+)", message):
        return http(int(found[1]))
    for wording, step in _WORDINGS.items():
        if wording in message:
            return step
    body = next(records_in(message), {})
    error = mapping(body.get("error"))
    return http(400, str(error.get("message") or body.get("detail") or message), error.get("code"))
