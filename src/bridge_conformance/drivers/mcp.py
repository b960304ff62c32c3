"""A bridge that is an MCP server on stdio."""

import json
from itertools import count
from typing import Any

from msgspec import structs

from bridge_conformance.drivers.base import Driver, Values, fields_of
from bridge_conformance.drivers.jsonrpc import Message, Peer
from bridge_conformance.spec.description import Request
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.trace import Response

REVISION = "2025-11-25"
_CLIENT = {"name": "bridge-conformance", "version": "1"}
_METHOD_NOT_FOUND = {"error": {"code": -32601, "message": "Method not found"}}
_PROGRESS_TOKENS = count(1)


class McpDriver(Driver):
    peer: Peer

    async def start(self, values: Values) -> Response | None:
        self.child = self.spawn(self.case.bridge.description.launch, values)
        self.wire.stdin_id = self.child.stdin_id
        self.peer = Peer(self.child, self._answer, self.wire.noise)
        capabilities: Message = {"elicitation": {}} if self.case.elicitation else {}
        hello = {"protocolVersion": REVISION, "capabilities": capabilities, "clientInfo": _CLIENT}
        greeting = await self.peer.request("initialize", hello)
        if greeting is None or "result" not in greeting:
            return self._response(greeting)
        self.peer.send({"method": "notifications/initialized"})
        await self._list_tools()
        return None

    async def _list_tools(self) -> None:
        page: Message = {}
        while True:
            result = _mapping(_mapping(await self.peer.request("tools/list", page)).get("result"))
            tools = {str(tool.get("name")): tool for tool in _mappings(result.get("tools"))}
            is_new = tools.keys() - self.wire.tools.keys()
            self.wire.tools |= tools
            if not (is_new and result.get("nextCursor")):
                return
            page = {"cursor": result["nextCursor"]}

    async def send(self, request: Request, values: Values) -> Response:
        call = {
            "name": fill_text(request.tool or "", values),
            "arguments": fields_of(request.args, values),
            "_meta": {"progressToken": next(_PROGRESS_TOKENS)},
        }
        return self._response(await self.peer.request("tools/call", call))

    async def interrupt(self, how: str) -> None:
        if how == "cancel":
            for number in self.peer.pending:
                self.peer.send({"method": "notifications/cancelled", "params": {"requestId": number}})
        elif how == "disconnect":
            self.peer.child.close_stdin()
        else:
            await super().interrupt(how)

    def _answer(self, request: Message) -> Message:
        if request["method"] == "ping":
            return {"result": {}}
        if request["method"] == "elicitation/create" and self.case.elicitation:
            return {"result": self._elicited(_mapping(request.get("params")))}
        return _METHOD_NOT_FOUND

    def _elicited(self, params: Message) -> Message:
        self.wire.elicitations.append(params)
        if self.case.elicitation != "accept":
            return {"action": "decline"}
        fields = _mapping(_mapping(params.get("requestedSchema")).get("properties"))
        return {
            "action": "accept",
            "content": {name: _yes(_mapping(field)) for name, field in fields.items()},
        }

    def _response(self, message: Message | None) -> Response:
        process = self.peer.child.response()
        if message is None:
            return structs.replace(process, signal=f"the server went away ({process.signal})", failed=True)
        if "error" in message:
            error = _mapping(message["error"])
            text = f"{error.get('message')}" + (f"\n{json.dumps(error['data'])}" if error.get("data") else "")
            return Response(
                text=text, stderr=process.stderr, signal=f"JSON-RPC error {error.get('code')}", failed=True
            )
        result = _mapping(message.get("result"))
        parts = [_mapping(part.get("resource")) or part for part in _mappings(result.get("content"))]
        return Response(
            text="\n".join(str(part["text"]) for part in parts if "text" in part),
            data=result.get("structuredContent"),
            stderr=process.stderr,
            signal="isError" if result.get("isError") else "no isError",
            failed=bool(result.get("isError")),
        )


def _yes(field: Message) -> object:
    """How a caller who agrees fills in one field of a form."""
    if choices := field.get("enum"):
        agreeing = (c for c in choices if str(c).lower().startswith(("accept", "allow", "approve", "yes")))
        return next(agreeing, choices[0])
    return True if field.get("type") == "boolean" else field.get("default", "yes")


def _mapping(value: Any) -> Message:
    return value if isinstance(value, dict) else {}


def _mappings(value: Any) -> list[Message]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
