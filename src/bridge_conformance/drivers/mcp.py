"""A bridge that is an MCP server on stdio."""

import json
from itertools import count
from typing import Any

from msgspec import structs

from bridge_conformance.drivers.base import Driver, Values, fields_of
from bridge_conformance.drivers.jsonrpc import Message, Peer, as_mapping
from bridge_conformance.spec.description import Request
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.trace import Response

_HANDSHAKE_REVISION = "2025-11-25"
_STATELESS_REVISION = "2026-07-28"
_MAX_INPUT_ROUNDS = 100
_CLIENT = {"name": "bridge-conformance", "version": "1"}
_METHOD_NOT_FOUND = {"error": {"code": -32601, "message": "Method not found"}}
_PROGRESS_TOKENS = count(1)


class McpDriver(Driver):
    peer: Peer
    _stateless = False

    async def start(self, values: Values) -> Response | None:
        self.child = self.spawn(self.case.bridge.description.launch, values)
        self.wire.stdin_id = self.child.stdin_id
        self.peer = Peer(self.child, self._answer, self.wire.noise)
        revision = self.case.bridge.description.revision
        if revision == _STATELESS_REVISION:
            greeting = await self._discover()
        else:
            greeting = await self._shake_hands(revision or _HANDSHAKE_REVISION)
            if greeting and "error" in greeting and revision is None:
                discovered = await self._discover()
                greeting = discovered if discovered and "result" in discovered else greeting
        if greeting is None or "result" not in greeting:
            return self._response(greeting)
        await self._list_tools()
        return None

    @property
    def _capabilities(self) -> Message:
        return {"elicitation": {}} if self.case.elicitation else {}

    async def _shake_hands(self, revision: str) -> Message | None:
        """Whichever revision the server answers with will do: tools are called alike in all."""
        hello = {"protocolVersion": revision, "capabilities": self._capabilities, "clientInfo": _CLIENT}
        greeting = await self.peer.request("initialize", hello)
        if greeting and "result" in greeting:
            self.peer.send({"method": "notifications/initialized"})
        return greeting

    async def _discover(self) -> Message | None:
        self._stateless = True
        return await self._request("server/discover", {})

    async def _request(self, method: str, params: Message) -> Message | None:
        """With no handshake, each request says who asks."""
        if self._stateless:
            envelope = {
                "io.modelcontextprotocol/protocolVersion": _STATELESS_REVISION,
                "io.modelcontextprotocol/clientInfo": _CLIENT,
                "io.modelcontextprotocol/clientCapabilities": self._capabilities,
            }
            params = params | {"_meta": params.get("_meta", {}) | envelope}
        return await self.peer.request(method, params)

    async def _list_tools(self) -> None:
        page: Message = {}
        while True:
            result = as_mapping(as_mapping(await self._request("tools/list", page)).get("result"))
            tools = {str(tool.get("name")): tool for tool in _mappings(result.get("tools"))}
            is_new = tools.keys() - self.wire.tools.keys()
            self.wire.tools |= tools
            if not (is_new and result.get("nextCursor")):
                return
            page = {"cursor": result["nextCursor"]}

    async def send(self, request: Request, values: Values) -> Response:
        """A request that names no tool calls none, for a case that only wants the list."""
        if request.tool is None:
            return Response(signal="no call")
        call = {"name": fill_text(request.tool, values), "arguments": fields_of(request.args, values)}
        inputs: Message = {}
        for _ in range(_MAX_INPUT_ROUNDS):
            meta = {"_meta": {"progressToken": next(_PROGRESS_TOKENS)}}
            message = await self._request("tools/call", call | inputs | meta)
            result = as_mapping(as_mapping(message).get("result"))
            if result.get("resultType") != "input_required":
                return self._response(message)
            inputs = self._inputs_for(result)
        return Response(signal=f"it still asked for input after {_MAX_INPUT_ROUNDS} answers", failed=True)

    def _inputs_for(self, result: Message) -> Message:
        """A stateless server puts its questions in a result, and is called again with the answers."""
        answers = {
            key: self._answer(as_mapping(question)).get("result", {"action": "decline"})
            for key, question in as_mapping(result.get("inputRequests")).items()
        }
        state = {"requestState": result["requestState"]} if "requestState" in result else {}
        return {"inputResponses": answers} | state

    async def interrupt(self, how: str) -> None:
        if how == "cancel":
            for number in self.peer.pending:
                self.peer.send({"method": "notifications/cancelled", "params": {"requestId": number}})
        elif how == "disconnect":
            self.peer.child.close_stdin()
        else:
            await super().interrupt(how)

    def _answer(self, request: Message) -> Message:
        if request.get("method") == "ping":
            return {"result": {}}
        if request.get("method") == "elicitation/create" and self.case.elicitation:
            return {"result": self._elicited(as_mapping(request.get("params")))}
        return _METHOD_NOT_FOUND

    def _elicited(self, params: Message) -> Message:
        self.wire.elicitations.append(params)
        if self.case.elicitation != "accept":
            return {"action": "decline"}
        fields = as_mapping(as_mapping(params.get("requestedSchema")).get("properties"))
        return {
            "action": "accept",
            "content": {name: _yes(as_mapping(field)) for name, field in fields.items()},
        }

    def _response(self, message: Message | None) -> Response:
        process = self.peer.child.response()
        if message is None:
            return structs.replace(process, signal=f"the server went away ({process.signal})", failed=True)
        if "error" in message:
            error = as_mapping(message["error"])
            text = f"{error.get('message')}" + (f"\n{json.dumps(error['data'])}" if error.get("data") else "")
            return Response(
                text=text, stderr=process.stderr, signal=f"JSON-RPC error {error.get('code')}", failed=True
            )
        result = as_mapping(message.get("result"))
        parts = [as_mapping(part.get("resource")) or part for part in _mappings(result.get("content"))]
        return Response(
            text="\n".join(str(part["text"]) for part in parts if "text" in part),
            data=result.get("structuredContent"),
            stderr=process.stderr,
            signal="isError" if result.get("isError") else "no isError",
            failed=bool(result.get("isError")),
        )


def _yes(field: Message) -> object:
    """How a caller who agrees fills in one field of a form."""
    titled = [choice.get("const") for choice in _mappings(field.get("oneOf"))]
    if choices := field.get("enum") or titled:
        agreeing = (c for c in choices if str(c).lower().startswith(("accept", "allow", "approve", "yes")))
        return next(agreeing, choices[0])
    return True if field.get("type") == "boolean" else field.get("default", "yes")


def _mappings(value: Any) -> list[Message]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
