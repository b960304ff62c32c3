"""The one shape of every reply. `envelope.schema.json` says the same to other programs."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

Json = dict[str, Any]
Kind = Literal[
    "usage",
    "refused",
    "missing-cli",
    "failed",
    "timeout",
    "cancelled",
    "empty",
    "blocked",
    "outage",
    "unapproved",
    "preflight",
    "system",
]


class BridgeError(Exception):
    """A failure to report in the envelope."""

    def __init__(self, kind: Kind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Envelope(NamedTuple):
    answer: str | None = None
    session: str | None = None
    error: str | None = None
    error_kind: Kind | None = None
    stream_file: str | None = None
    warnings: Sequence[str] = ()
    messages: Sequence[Json] | None = None
    details: Mapping[str, Any] = {}

    @property
    def ok(self) -> bool:
        return self.error is None

    def failing(self, kind: Kind, message: str) -> "Envelope":
        return self._replace(error_kind=kind, error=message)

    def adding(self, **details: object) -> "Envelope":
        return self._replace(details={**self.details, **details})

    def to_json(self) -> Json:
        return {"ok": self.ok, **self._asdict()}


def failure(error: Exception) -> Envelope:
    if isinstance(error, BridgeError):
        return Envelope().failing(error.kind, str(error))
    return Envelope().failing("system", f"{type(error).__name__}: {error}")
