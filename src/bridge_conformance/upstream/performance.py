"""Plays one turn's script across the several requests that a released CLI makes for it."""

import signal
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from bridge_conformance.fakes.play import Play
from bridge_conformance.spec.scenario import Step
from bridge_conformance.upstream.stand_in import Unplayable, stand_in
from bridge_conformance.upstream.watch import Watch

_LONGEST_BACK_OFF = 40  # seconds, as measured on claude


class Reply(Protocol):
    """The response to one request, in the words of one API."""

    @property
    def has_content(self) -> bool: ...

    async def say(self, text: str) -> None: ...
    async def think(self, text: str) -> None: ...
    async def run(self, command: str, escalate: bool) -> None: ...
    async def write(self, path: Path, text: str) -> None: ...

    async def interim(self, text: str) -> bool:
        """Whether that has ended the response."""

    async def begin(self) -> None:
        """Start the stream, if it has not started."""

    async def end(self, *, more: bool = False) -> None:
        """With `more`, the CLI is to make another request in this turn."""

    async def fail(self, step: Step) -> None:
        """Play an `http` or `cut` step."""


class Performance:
    def __init__(self, play: Play, watch: Watch) -> None:
        self.play = play
        self.turn = play.turn
        self._watch = watch
        self._position = 0
        self._failures = 0  # of the current step
        self._pending_write: tuple[Step, Path, int | None] | None = None

    async def respond(self, reply: Reply) -> None:
        self.note_write()
        while self._position < len(self.turn.script):
            step = self.turn.script[self._position]
            if step.http and reply.has_content:  # a status can only come with the next response
                return await reply.end(more=True)
            self.turn.played = self._position + 1
            if await self._perform(step, reply):
                return None
        self.play.end()
        return await reply.end()

    async def _perform(self, step: Step, reply: Reply) -> bool:
        """Whether the step has ended the response."""
        if step.http or step.cut:
            self._failures += 1
            self.play.on_wait(min(_LONGEST_BACK_OFF, 2 ** (self._failures - 1)))  # that wait is no hang
            if self._failures == step.times:
                self._advance()
            await reply.fail(step)
            return True
        if step.stall or step.signal:
            await reply.begin()
            await self._watch.settled()
            if step.signal:
                self._watch.send_signal(signal.Signals[step.signal])
            await self.play.pause(None)
        self._advance()
        if step.wait is not None:
            await self.play.pause(step.wait)
        elif step.say is not None:
            await reply.say(step.say)
        elif step.think is not None:
            await reply.think(step.think)
        elif step.interim is not None:
            return await reply.interim(step.interim)
        elif step.run is not None:
            await reply.run(stand_in(step, self.turn.call.cli), bool(step.escalate))
        elif step.write is not None:
            path = self._inside_workspace(step.write)
            self._pending_write = step, path, _changed_at(path)
            await reply.write(path, step.text or "")
        elif not step.empty:
            raise Unplayable(f"a released CLI cannot play a {step.kind!r} step")
        return step.kind in ("run", "write")

    def _advance(self) -> None:
        self._position += 1
        self._failures = 0

    def _inside_workspace(self, name: str) -> Path:
        folder = Path(self.turn.cwd).resolve()
        path = (folder / name).resolve()
        # A line break or a space at the end would let the name mean another file in a patch.
        if not path.is_relative_to(folder) or not name.isprintable() or name != name.strip():
            raise Unplayable(f"{name!r} is not a plain path inside the workspace")
        return path

    def note_write(self) -> None:
        """Only the file tells whether the CLI allowed the last write. It may have held that text before."""
        if self._pending_write:
            (step, path, before), self._pending_write = self._pending_write, None
            with suppress(OSError):
                holds_text = path.read_bytes().rstrip(b"\n") == (step.text or "").encode().rstrip(b"\n")
                if holds_text and _changed_at(path) != before:
                    self.turn.written.append(str(step.write))


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_ctime_ns
    except OSError:
        return None
