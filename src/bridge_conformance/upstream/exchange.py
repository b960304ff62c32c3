"""One HTTP/1.1 request and its response. Every response closes its connection."""

import asyncio
import json
import socket
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import h11

_REASONS = {status.value: status.phrase for status in HTTPStatus}


@dataclass
class Exchange:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    path: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    _http: h11.Connection = field(default_factory=lambda: h11.Connection(h11.SERVER))

    async def receive(self) -> bool:
        """Read the request. False if what came was not one."""
        while True:
            try:
                event = self._http.next_event()
            except h11.RemoteProtocolError:
                return False
            if event is h11.NEED_DATA:
                self._http.receive_data(await self.reader.read(2**18))
            elif isinstance(event, h11.Request):
                self.path = event.target.decode("latin-1").partition("?")[0]
                self.headers = {name.decode(): value.decode("latin-1") for name, value in event.headers}
            elif isinstance(event, h11.Data):
                self.body += event.data
            else:
                return isinstance(event, h11.EndOfMessage)

    @property
    def client_port(self) -> int:
        return int(self.writer.get_extra_info("peername")[1])

    @property
    def answered(self) -> bool:
        return self._http.our_state is not h11.SEND_RESPONSE

    async def abandoned(self) -> None:
        """Wait until the client hangs up."""
        try:
            while await self.reader.read(2**16):
                pass
        except ConnectionError:
            pass

    async def respond(self, status: int, headers: Mapping[str, str] = {}, body: str = "") -> None:
        data = body.encode()
        await self._begin(status, {**headers, "content-length": str(len(data))})
        await self._send(h11.Data(data))
        await self.end()

    async def event(self, kind: str, **fields: Any) -> None:
        """Send a server-sent event."""
        if not self.answered:
            await self._begin(200, {"content-type": "text/event-stream"})
        await self._send(
            h11.Data(f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode())
        )

    async def end(self) -> None:
        await self._send(h11.EndOfMessage())

    def reset(self) -> None:
        linger_off = struct.pack("ii", 1, 0)
        self.writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_off)
        self.writer.transport.abort()

    async def _begin(self, status: int, headers: Mapping[str, str]) -> None:
        fields = [*headers.items(), ("connection", "close")]
        await self._send(h11.Response(status_code=status, headers=fields, reason=_REASONS.get(status, "")))

    async def _send(self, event: h11.Event) -> None:
        self.writer.write(self._http.send(event) or b"")
        await self.writer.drain()
