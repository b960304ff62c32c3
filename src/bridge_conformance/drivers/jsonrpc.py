"""JSON-RPC over a child's stdio, a message to a line. It repairs nothing, since that would hide faults."""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from typing import Any

from bridge_conformance.drivers.child import Child

Message = dict[str, Any]
_KEPT_NOISE_LINES = 20


def as_mapping(value: object) -> Message:
    """A peer may send anything where an object belongs."""
    return value if isinstance(value, dict) else {}


class Peer:
    def __init__(self, child: Child, answer: Callable[[Message], Message], noise: list[str]) -> None:
        """`answer` gives the result or error for a request from the child."""
        self.child = child
        self.pending: dict[int, asyncio.Future[Message]] = {}
        self._answer = answer
        self._noise = noise
        self._ids = count(1)
        self._searched = 0
        child.on_stdout = self._read_lines

    def send(self, message: Message) -> None:
        self.child.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    async def request(self, method: str, params: Message) -> Message | None:
        """The response, or None if the child ends or closes its stdout first."""
        number = next(self._ids)
        response = self.pending[number] = asyncio.get_running_loop().create_future()
        self.send({"id": number, "method": method, "params": params})
        finished = asyncio.ensure_future(self.child.finished())
        try:
            ends: list[asyncio.Future[Any]] = [response, finished, self.child.stdout_ended]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            if not response.done():
                await asyncio.wait([finished], timeout=1)  # for its exit status and last words
        finally:
            finished.cancel()
            del self.pending[number]
        return response.result() if response.done() else None

    def _read_lines(self) -> None:
        buffer = self.child.stdout
        while (end := buffer.find(b"\n", self._searched)) >= 0:
            line, self._searched = bytes(buffer[:end]), 0
            del buffer[: end + 1]
            if line.strip():
                self._receive(line)
        self._searched = len(buffer)

    def _receive(self, line: bytes) -> None:
        try:
            message = json.loads(line.decode())
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict) or message.get("jsonrpc") != "2.0":
            if len(self._noise) < _KEPT_NOISE_LINES:
                self._noise.append(line[:1000].decode(errors="replace"))
        elif "method" in message:
            if "id" in message:
                self.send({"id": message["id"], **self._answer(message)})
        elif type(number := message.get("id")) is int:
            response = self.pending.get(number)
            if response and not response.done():
                response.set_result(message)
