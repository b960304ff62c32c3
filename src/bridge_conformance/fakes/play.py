"""Plays one turn's script, leaving to each surface only the steps that it has to word."""

import asyncio
import json
import signal
import time
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path

from msgspec import structs

from bridge_conformance.fakes.process import Exit, Process
from bridge_conformance.fakes.records import Turn
from bridge_conformance.spec.placeholders import fill, fill_text
from bridge_conformance.spec.scenario import Script, Step


def steps_for(turn: Turn, script: Script, values: Mapping[str, object]) -> tuple[Step, ...]:
    """The steps that this turn will meet: conditions decided, text filled in and repeated."""
    steps = []
    for step in script.steps:
        if step.if_cli not in (None, turn.call.cli):
            continue
        if step.if_model and fill_text(step.if_model, values) not in (turn.model, turn.model_alias):
            continue
        texts = {
            name: fill(value, values)
            for name, value in structs.asdict(step).items()
            if isinstance(value, str | dict) and name not in ("write", "code", "request")
        }
        if step.repeat and step.repeated in texts:
            texts[step.repeated] *= step.repeat
        steps.append(structs.replace(step, **texts, repeat=step.repeat and 1))  # 1 still marks it as bulk
        if step.ends_turn:
            break
    return tuple(steps)


class Play:
    def __init__(self, turn: Turn, on_wait: Callable[[float | None], None]) -> None:
        self.turn = turn
        self.on_wait = on_wait

    async def steps(self, process: Process) -> AsyncIterator[Step]:
        """Yield say, interim, think, empty, run, write, http, cut, event and request; do the others here."""
        for step in self.turn.script:
            self.turn.played += 1
            if step.stall or step.wait is not None:
                await self.pause(step.wait)
            elif step.signal in ("SIGINT", "SIGTERM"):
                process.deliver(signal.Signals[step.signal])
                await self.pause(None)
            elif (end := step.signal or step.crash) is not None:
                raise Exit(end if isinstance(end, int) else -signal.Signals[end])
            elif step.stdout is not None:
                await process.out(step.stdout)
            elif step.stderr is not None:
                await process.err(step.stderr)
            else:
                yield step

    async def pause(self, seconds: float | None) -> None:
        """Wait in real time; with None, until the turn is interrupted."""
        self.on_wait(seconds)
        await (asyncio.Event().wait() if seconds is None else asyncio.sleep(seconds))

    def write(self, step: Step) -> bool:
        """Carry out a `write` step that the sandbox allows. False if the file system refuses."""
        folder = Path(self.turn.cwd).resolve()
        path = (folder / str(step.write)).resolve()
        if not path.is_relative_to(folder):
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(step.text or "", encoding="utf-8")
        except OSError:
            return False
        self.turn.written.append(str(step.write))
        return True

    def end(self) -> None:
        self.turn.ended = self.turn.ended or time.monotonic()


def json_line(value: object) -> str:
    """A record as both CLIs print it: compact, with other scripts left raw."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n"
