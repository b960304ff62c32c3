"""One process of a fake CLI, played from the tapes wherever they fit."""

import asyncio
import json
import re
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from bridge_conformance.fakes import wire
from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.process import STDERR, STDOUT, Process, Signalled, encoded
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.replay.ids import Ids
from bridge_conformance.fakes.replay.scenes import EOF, START, Scene, scenes_for
from bridge_conformance.fakes.replay.understudy import Understudy
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.spec.tape import Beat

Dialect = Callable[[Process, Stage], Awaitable[int]]

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_TICK = 0.005
_MAX_SPLITS = 256  # of one process: each costs a millisecond or more


async def replay(process: Process, stage: Stage, dialect: Dialect) -> int:
    earlier = stage.calls[: stage.calls.index(process.call)]
    scenes = scenes_for(process.call, earlier, stage.scenario)
    return await (_Replay(process, stage, scenes).run(dialect) if scenes else dialect(process, stage))


class _Replay:
    def __init__(self, process: Process, stage: Stage, scenes: list[Scene]) -> None:
        self._process, self._call, self._stage, self._scenes = process, process.call, stage, scenes
        self._cue = stage.cues[-1]
        self._invocation = Invocation(self._call.cli, self._call.argv)
        self._understudy = Understudy(process, fed_by_hand=self._invocation.duplex)
        self._moves = asyncio.Queue[bytes | int | None]()  # a line, a signal, the dialect's end
        self._signalled = asyncio.Event()
        self._ids = Ids()
        self._next: Scene | None = None
        self._values = {"prompt": "", "workspace": self._call.cwd, "home": str(stage.home)}
        self._splits = 0

    async def run(self, dialect: Dialect) -> int:
        self._playing = asyncio.create_task(self._understudy_plays(dialect))
        self._playing.add_done_callback(lambda _: self._moves.put_nowait(None))
        listening = asyncio.create_task(self._listen())
        try:
            with self._process.hearing((*_SIGNALS, signal.SIGPIPE), self._hear_signal):
                status = await self._react(START, {}, 0)
                while status is None:
                    status = await self._take(await self._moves.get())
                return status
        finally:
            for task in filter(None, (self._playing, listening, self._understudy.fetching)):
                task.cancel()

    async def _understudy_plays(self, dialect: Dialect) -> int:
        try:
            async with self._understudy.catching(*_SIGNALS):
                return await dialect(self._understudy, self._stage)
        except Signalled as signalled:
            return -signalled.number

    async def _listen(self) -> None:
        line = b"\n"
        while self._invocation.duplex and line:
            self._moves.put_nowait(line := await self._process.read_line())

    def _hear_signal(self, number: int) -> None:
        self._understudy.deliver(number)
        if number in _SIGNALS:
            self._understudy.heard = False
            self._signalled.set()
            self._moves.put_nowait(number)

    async def _take(self, move: bytes | int | None) -> int | None:
        """The exit status, if this move ends the process."""
        turns = len(self._turns)
        if move is None:
            # The tape may go on where the dialect gave up, or has already taken the end of the input.
            if self._next and (self._moves.qsize() or (self._call.unmodelled and self._invocation.duplex)):
                return None
            return self._playing.result()
        if isinstance(move, int):
            self._signalled.clear()
            return await self._react(signal.Signals(move).name, {}, turns)
        self._understudy.heard = False
        self._understudy.receive("stdin", move)
        message = next(wire.records_in(move.decode(errors="replace")), {})
        return await self._react(wire.kind_of(message) if move else EOF, message, turns)

    async def _react(self, kind: str, message: wire.Record, earlier_turns: int) -> int | None:
        await self._settle()
        turn = next(iter(self._turns[earlier_turns:]), None)
        scene = next((s for s in self._candidates(kind) if self._fits(s, message, turn)), None)
        if scene is None:
            if turn or kind in wire.REACTIONS:
                self._next = None
            await self._understudy.speak()
            return self._playing.result() if self._playing.done() else None
        self._learn(scene, message, turn)
        self._understudy.held.clear()
        self._next = scene.following
        return await self._perform(scene)

    @property
    def _turns(self) -> list[Turn]:
        return [turn for turn in self._stage.turns if turn.call is self._call]

    async def _settle(self) -> None:
        """Wait until the dialect has said all that it will before the caller's next move."""
        before = None
        while not self._playing.done() and (before != len(self._understudy.held) or self._is_busy()):
            before = len(self._understudy.held)
            await asyncio.wait([self._playing], timeout=_TICK)

    def _is_busy(self) -> bool:
        turns = self._turns
        if not self._invocation.duplex:
            return not turns or self._signalled.is_set() or not _is_waiting(turns[-1])
        return any(turn.ended is None and not _is_waiting(turn) for turn in turns)

    def _candidates(self, kind: str) -> list[Scene]:
        in_place = kind in (*wire.REACTIONS, EOF) or kind.startswith("SIG")
        scenes = [*filter(None, [self._next]), *([] if in_place else self._scenes)]
        return [scene for scene in scenes if scene.kind == kind]

    def _fits(self, scene: Scene, message: wire.Record, turn: Turn | None) -> bool:
        """The tape must not answer what this run's options, state or edited steps make different."""
        if turn:
            return self._is_recorded(turn, scene) and self._agrees(scene, message)
        if scene.kind == START and not self._invocation.duplex:
            excused = scene.move.turn is None or self._call.unmodelled
            return bool(excused) and scene.has_argv(self._call.argv)
        if self._call.unmodelled:
            return scene is self._next or scene.kind == START
        return scene.move.turn is None and not self._call.rejected and self._agrees(scene, message)

    def _is_recorded(self, turn: Turn, scene: Scene) -> bool:
        cue, scripts = self._cue, self._cue.scenario.turns
        if turn not in cue.turns:
            return False
        number = min(cue.earlier_turns + cue.turns.index(turn) + 1, len(scripts))
        return scene.move.turn == number and scene.move.checksum in (None, scripts[number - 1].checksum)

    def _agrees(self, scene: Scene, message: wire.Record) -> bool:
        if not self._invocation.duplex:
            return True
        live = list(wire.records_in(self._understudy.held_stdout))
        return wire.approves(message) == wire.approves(scene.message) and all(
            any(map(holds, scene.records)) or not any(map(holds, live)) for holds in (_asks, _refuses)
        )

    def _learn(self, scene: Scene, message: wire.Record, turn: Turn | None) -> None:
        if folder := wire.mapping(message.get("params")).get("cwd"):
            self._values["workspace"] = str(folder)
        if self._invocation.duplex:
            self._ids.learn_message(scene.message, message)
            self._ids.learn_output(scene.records, wire.records_in(self._understudy.held_stdout))
        if turn:
            self._values |= {"prompt": turn.prompt, "workspace": turn.cwd}
            printed = "".join(beat.stdout or beat.stderr or "" for beat in scene.reaction)
            self._ids.learn_thread(printed, turn.thread)
        elif not self._invocation.asks_model:
            self._call.unmodelled = None

    async def _perform(self, scene: Scene) -> int | None:
        for beat in scene.reaction:
            if beat.wait and self._cue.scenario.real_time:
                self._stage.on_wait(beat.wait)
                unattended = self._playing.done()  # then no dialect is left to react to a signal
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._signalled.wait(), beat.wait)
                    return -self._call.signals[-1][1] if unattended else None
            if beat.exit is not None:
                return beat.exit
            if beat.output_file is None:
                await self._print(beat)
            elif name := self._invocation.output_file:
                with suppress(OSError):
                    Path(self._call.cwd, name).write_bytes(self._filled(beat.output_file, "utf-8"))
        return None

    async def _print(self, beat: Beat) -> None:
        descriptor = STDERR if beat.stdout is None else STDOUT
        data = self._filled(beat.stdout or beat.stderr or "", "latin-1" if beat.latin1 else "utf-8")
        splits = sorted({at for at in beat.split or () if at < len(data)})[: _MAX_SPLITS - self._splits]
        self._splits += len(splits)
        for start, end in pairwise([0, *splits, len(data)]):
            if start:
                await self._process.send("settle", descriptor)
            await (self._process.out if descriptor == STDOUT else self._process.err)(data[start:end])

    def _filled(self, text: str, encoding: str) -> bytes:
        plain = self._values | {"answer": str(self._cue.values["answer"])}
        plain["workspace_slug"] = re.sub(r"[^A-Za-z0-9]", "-", plain["workspace"])
        plain = {name: encoded(value).decode(encoding, "replace") for name, value in plain.items()}
        quoted = {name: json.dumps(value, ensure_ascii=False)[1:-1] for name, value in plain.items()}
        lines = (
            fill_text(line, quoted if line.startswith(('{"', '[{"')) else plain) for line in text.split("\n")
        )
        return self._ids.translate("\n".join(lines)).encode(encoding, "replace")


def _is_waiting(turn: Turn) -> bool:
    stalled = turn.played and turn.script[turn.played - 1].stall
    return bool(stalled) or any(not question.answered for question in turn.questions)


def _asks(record: wire.Record) -> bool:
    return wire.request_id(record) is not None


def _refuses(record: wire.Record) -> bool:
    return wire.kind_of(record) == wire.REPLY and wire.refuses(record)
