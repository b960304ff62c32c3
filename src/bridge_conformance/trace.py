"""All that was seen in one case. The engine writes it; checks and reports only read it."""

from typing import Any, Literal

from msgspec import Struct

from bridge_conformance.cases import Ask, Case
from bridge_conformance.fakes.records import Call, Turn

Outcome = Literal["success", "failure", "hung", "interrupted"]


class Response(Struct, frozen=True, kw_only=True):
    """What came back from the bridge, before the description's rules are applied."""

    text: str = ""
    data: Any = None  # MCP's structuredContent
    stderr: str = ""
    out_file: str = ""
    status: int | None = None  # an exit status or an HTTP status
    signal: str = ""  # how the transport ended, in words: "exit 0", "isError", "HTTP 502"
    failed: bool = False  # by the transport's own measure


class Reply(Struct, frozen=True, kw_only=True):
    """A response as its caller understands it."""

    outcome: Outcome
    response: Response
    answer: str = ""
    session: str | None = None


class Exchange(Struct, frozen=True, kw_only=True):
    """One call to the bridge. Times are those of `time.monotonic`."""

    ask: Ask
    values: dict[str, Any]  # the placeholders, the model's `token` included
    reply: Reply
    calls: tuple[Call, ...]
    turns: tuple[Turn, ...]
    survivors: tuple[Call, ...]  # CLIs still in mid-turn when the bridge had replied or been stopped
    changed: tuple[str, ...]  # workspace paths that differ afterwards
    settings_changed: tuple[str, ...] = ()  # claude's settings files that differ afterwards
    stream: str = ""  # what is in the file that the reply names, by `result.stream`
    committed: bool
    started: float
    ended: float


class Wire(Struct, kw_only=True):
    """What a driver noticed beside the replies."""

    stdin_id: tuple[int, int] | None = None  # of the server's protocol pipe
    noise: list[str] = []  # stdout lines that are not JSON-RPC
    tools: dict[str, dict[str, Any]] = {}
    elicitations: list[dict[str, Any]] = []


class Trace(Struct, frozen=True, kw_only=True):
    case: Case
    folder: str
    started: float
    ended: float
    exchanges: tuple[Exchange, ...] = ()
    calls: tuple[Call, ...] = ()
    wire: Wire
    strays: tuple[str, ...] = ()
    errors: tuple[str, ...] = ()
    obstacle: str | None = None  # why the calls could not all be made
    control: "Trace | None" = None  # of the plain case, to compare with

    def first(self, role: str) -> Exchange:
        return next(exchange for exchange in self.exchanges if exchange.ask.role == role)

    @property
    def judged(self) -> Exchange:
        return self.first("judged")

    @property
    def timing_sensitive(self) -> bool:
        """Whether a slow machine could explain a bad verdict."""
        return any(
            exchange.reply.outcome == "hung"
            or bool(exchange.survivors)
            or ("timeout" in exchange.ask.options and exchange.reply.outcome == "failure")
            for exchange in self.exchanges
        )
