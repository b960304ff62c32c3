"""A bridge that is started anew for each call."""

import os

from bridge_conformance.drivers.base import Driver, Values
from bridge_conformance.spec.description import Request
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.trace import Response


class CommandDriver(Driver):
    async def start(self, values: Values) -> None:
        return None

    async def send(self, request: Request, values: Values) -> Response:
        words = (*(request.command or self.case.bridge.description.launch), *(request.args or ()))
        child = self.child = self.spawn(words, values)
        if request.stdin is not None:
            child.write(os.fsencode(fill_text(request.stdin, values)))
        if request.stdin is not None or not self.case.stdin_open:
            child.close_stdin()
        await child.finished()
        return child.response()
