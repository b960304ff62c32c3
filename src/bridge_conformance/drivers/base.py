"""What the drivers have in common."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bridge_conformance.cases import Case
from bridge_conformance.drivers.child import Child
from bridge_conformance.spec.description import Request
from bridge_conformance.spec.placeholders import fill, fill_text, names_in
from bridge_conformance.trace import Response, Wire

Values = Mapping[str, Any]
Spawn = Callable[[Sequence[str], Values], Child]


class Driver(ABC):
    def __init__(self, case: Case, spawn: Spawn) -> None:
        self.case = case
        self.spawn = spawn
        self.wire = Wire()
        self.child: Child | None = None  # the server, or the latest command

    @abstractmethod
    async def start(self, values: Values) -> Response | None:
        """Get ready for calls. A response means that the bridge did not come up."""

    @abstractmethod
    async def send(self, request: Request, values: Values) -> Response:
        """One round trip. Cancelling it abandons the call but tells the bridge nothing."""

    async def interrupt(self, how: str) -> None:
        """Stop the call under way, as a caller would: `cancel`, `disconnect` or `SIGTERM`."""
        if self.child:
            self.child.signal(signal.SIGTERM)

    def so_far(self) -> Response:
        """What a bridge that has not replied has printed."""
        return self.child.response() if self.child else Response()


def argv_of(words: Sequence[str], values: Values) -> list[str]:
    """Filled-in words. A word that needs an unset option goes, and with it the flag before it."""
    argv: list[str] = []
    for word in words:
        if not _needs_unset(word, values):
            argv.append(fill_text(word, values))
        elif argv and argv[-1].startswith("-") and not word.startswith("-"):
            argv.pop()
    return argv


def fields_of(fields: object, values: Values) -> dict[str, Any]:
    """Filled-in arguments, without those that need an unset option."""
    items = fields.items() if isinstance(fields, dict) else ()
    return {
        name: fields_of(value, values) if isinstance(value, dict) else fill(value, values)
        for name, value in items
        if isinstance(value, dict) or not _needs_unset(value, values)
    }


def _needs_unset(template: object, values: Values) -> bool:
    return any(values[name] is None for name in names_in(template))
