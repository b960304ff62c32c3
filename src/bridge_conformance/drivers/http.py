"""A bridge that is an HTTP server, on a port that we choose."""

import asyncio
import json
from contextlib import suppress
from urllib.parse import quote

import h11
from msgspec import structs

from bridge_conformance.drivers.base import Driver, Values, fields_of
from bridge_conformance.drivers.child import MAX_REPLY_BYTES
from bridge_conformance.spec.description import Request
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.trace import Response


class HttpDriver(Driver):
    _connection: asyncio.StreamWriter | None = None

    async def start(self, values: Values) -> Response | None:
        self.child = self.spawn(self.case.bridge.description.launch, values)
        while not self.child.exited.is_set():
            with suppress(OSError):
                (await asyncio.open_connection("localhost", values["port"]))[1].close()
                return None
            await asyncio.sleep(0.02)
        await self.child.finished()
        return structs.replace(self.child.response(), failed=True)

    async def send(self, request: Request, values: Values) -> Response:
        try:
            status, body = await self._round_trip(request, values)
        except (OSError, h11.ProtocolError) as error:
            return Response(stderr=self.so_far().stderr, signal=f"no HTTP response ({error})", failed=True)
        text, stderr = body.decode(errors="replace"), self.so_far().stderr
        return Response(
            text=text, stderr=stderr, status=status, signal=f"HTTP {status}", failed=status >= 400
        )

    async def interrupt(self, how: str) -> None:
        if how == "SIGTERM":
            await super().interrupt(how)
        elif self._connection:
            self._connection.close()

    async def _round_trip(self, request: Request, values: Values) -> tuple[int, bytearray]:
        payload = b"" if request.args is None else json.dumps(fields_of(request.args, values)).encode()
        headers = {
            "host": f"127.0.0.1:{values['port']}",
            "content-type": "application/json",
            "content-length": str(len(payload)),
            **{name.lower(): fill_text(value, values) for name, value in request.headers.items()},
        }
        target = fill_text(request.path or "/", {name: quote(str(v), safe="") for name, v in values.items()})
        protocol = h11.Connection(h11.CLIENT)
        reader, writer = await asyncio.open_connection("localhost", values["port"])
        self._connection = writer
        try:
            head = h11.Request(method=request.method, target=target, headers=list(headers.items()))
            for event in (head, h11.Data(data=payload), h11.EndOfMessage()):
                writer.write(protocol.send(event) or b"")
            return await _read_response(protocol, reader)
        finally:
            writer.close()


async def _read_response(protocol: h11.Connection, reader: asyncio.StreamReader) -> tuple[int, bytearray]:
    status, body = 0, bytearray()
    while not isinstance(event := protocol.next_event(), h11.EndOfMessage):
        if event is h11.NEED_DATA:
            protocol.receive_data(await reader.read(2**18))
        elif isinstance(event, h11.Response):
            status = event.status_code
        elif isinstance(event, h11.Data):
            body += event.data
        if len(body) > MAX_REPLY_BYTES:
            raise OSError(f"the body is larger than the limit of {MAX_REPLY_BYTES >> 20} MiB")
    return status, body
