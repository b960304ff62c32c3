"""A recorded call: what passed between a caller and one process of a released CLI, in order."""

from typing import Annotated, Literal

from msgspec import Meta

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.reader import Spec, Version, placeholders

TAPE_PLACEHOLDERS = ("prompt", "workspace", "workspace_slug", "home", "answer")
_Text = Annotated[str, placeholders(*TAPE_PLACEHOLDERS)]

# Each kind of beat, and the keys that may go with it. The CLI's beats are its reaction to the caller's.
CALLER_BEATS = {
    "argv": ("input", "turn", "checksum"),
    "stdin": ("turn", "checksum"),
    "eof": (),
    "signal": (),
}
CLI_BEATS = {"stdout": ("split", "latin1"), "stderr": ("split", "latin1"), "output_file": (), "exit": ()}


class Beat(Spec, frozen=True):
    """One thing that the caller or the CLI did."""

    wait: Annotated[float, Meta(ge=0)] | None = None  # seconds since the beat before

    argv: tuple[_Text, ...] | None = None
    stdin: _Text | None = None
    eof: Literal[True] | None = None
    signal: Literal["SIGINT", "SIGTERM", "SIGHUP"] | None = None
    stdout: _Text | None = None
    stderr: _Text | None = None
    output_file: _Text | None = None
    exit: Annotated[int, Meta(ge=-64, le=255)] | None = None  # negative for a signal

    input: _Text | None = None
    turn: Annotated[int, Meta(ge=1)] | None = None  # the scenario's turn that this began
    checksum: str | None = None  # of that turn's steps: once they are edited, they play instead
    split: tuple[Annotated[int, Meta(ge=1)], ...] | None = None  # where a write ended inside a line
    latin1: Literal[True] | None = None  # each character stands for a byte, as they were not UTF-8

    def __post_init__(self) -> None:
        check_kind(self, "beat", CALLER_BEATS | CLI_BEATS, ("wait",))

    @property
    def is_callers(self) -> bool:
        return any(getattr(self, name) is not None for name in CALLER_BEATS)


class RecordedCall(Spec, frozen=True, kw_only=True):
    """One process of a released CLI, which the fake repeats when it is called in the same way."""

    cli: Cli
    version: Version | None = None
    tape: tuple[Beat, ...]

    def __post_init__(self) -> None:
        if not self.tape or self.tape[0].argv is None:
            raise ValueError("a tape must begin with 'argv'")


def check_kind(entry: Spec, noun: str, kinds: dict[str, tuple[str, ...]], anywhere: tuple[str, ...]) -> None:
    """Insist on exactly one of `kinds`, with only the keys that go with it."""
    given = [name for name in entry.__struct_fields__ if getattr(entry, name) is not None]
    chosen = [name for name in given if name in kinds]
    if len(chosen) != 1:
        found = f"this one has {' and '.join(chosen)}" if chosen else "this one has none"
        raise ValueError(f"a {noun} needs exactly one of {', '.join(kinds)}; {found}")
    for name in given:
        if name not in (chosen[0], *kinds[chosen[0]], *anywhere):
            raise ValueError(f"{name!r} does not go with {chosen[0]!r}")
