"""What the duplex protocols have in common: codex's JSON-RPC and claude's control messages."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

Record = dict[str, Any]

REPLY = "reply"
TURN_STARTERS = ("turn/start", "review/start", "tools/call", "user")
# These make sense only at their own place in a turn.
REACTIONS = (REPLY, "turn/interrupt", "turn/steer", "notifications/cancelled", "interrupt")
_APPROVALS = ("accept", "acceptForSession", "approved", "approved_for_session", "allow")


def records_in(text: str) -> Iterator[Record]:
    """The JSON objects on lines of their own, or in an array on one line."""
    for line in text.split("\n"):
        if line.lstrip().startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                value = json.loads(line)
                yield from filter(None, map(mapping, value if isinstance(value, list) else [value]))


def mapping(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def kind_of(record: Record) -> str:
    if answered_id(record) is not None:
        return REPLY
    return str(record.get("method") or mapping(record.get("request")).get("subtype") or record.get("type"))


def request_id(record: Record) -> str | int | None:
    """The id, if this record is a request."""
    if record.get("type") == "control_request":
        return _key(record.get("request_id"))
    return _key(record.get("id")) if "method" in record else None


def answered_id(record: Record) -> str | int | None:
    """The id of the request that this record answers, if it answers one."""
    if record.get("type") == "control_response":
        return _key(mapping(record.get("response")).get("request_id"))
    return None if "method" in record or "type" in record else _key(record.get("id"))


def _key(value: object) -> str | int | None:
    return value if isinstance(value, str | int) else None


def refuses(reply: Record) -> bool:
    return "error" in reply or mapping(reply.get("response")).get("subtype") == "error"


def approves(reply: Record) -> bool:
    verdict = mapping(mapping(reply.get("response")).get("response", reply.get("result")))
    return verdict.get("decision", verdict.get("behavior")) in _APPROVALS
