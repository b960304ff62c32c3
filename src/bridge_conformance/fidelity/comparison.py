"""Plays scenarios on both players, many at a time, and yields what differs."""

import asyncio
import difflib
import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from bridge_conformance.engine.engine import Engine, open_engine
from bridge_conformance.engine.processes import Family
from bridge_conformance.engine.workspace import differences, snapshot
from bridge_conformance.fakes.player import FakePlayer, Player
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.stage import Cue, Stage
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.fidelity.normalise import Normaliser
from bridge_conformance.fidelity.rehearsal import Rehearsal
from bridge_conformance.fidelity.surfaces import PROMPT, SURFACES, Surface
from bridge_conformance.shipped import one_release_each, version_key
from bridge_conformance.spec.placeholders import fill_text
from bridge_conformance.spec.scenario import Scenario, Script, Step
from bridge_conformance.upstream.installed import Installed
from bridge_conformance.upstream.limits import few_retries, unplayable
from bridge_conformance.upstream.player import RealPlayer
from bridge_conformance.upstream.stand_in import Unplayable, stand_in

Seen = dict[str, list[str]]
_MAX_TAKES = 8
_CONVINCING_TAKES = 5
_TOKEN = "answer-bcdfghjklm"


@dataclass(frozen=True)
class Trial:
    name: str
    scenario: Scenario
    installed: Installed
    surface_name: str

    @property
    def surface(self) -> Surface:
        return next(s for s in SURFACES if (s.cli, s.name) == (self.installed.cli, self.surface_name))


@dataclass(frozen=True)
class Comparison:
    trial: Trial
    differences: Mapping[str, Sequence[str]]  # lines of a unified diff, by what was compared
    skipped: str | None = None


def trials(
    scenarios: Mapping[str, Scenario], installed: Sequence[Installed], surfaces: Sequence[str] = ()
) -> list[Trial]:
    return [
        Trial(name, scenario, release, surface.name)
        for name, scenario in scenarios.items()
        for release in installed
        for surface in SURFACES
        if surface.cli == release.cli and release.cli in scenario.cli
        if not surfaces or surface.name in surfaces
        if surface.until is None or version_key(release.version) <= version_key(surface.until)
    ]


@dataclass(frozen=True)
class Verification:
    """A job for `engine.worker.stream`."""

    trials: Sequence[Trial]
    jobs: int | None = None
    reuse: Path | None = None  # a folder that keeps what the releases did

    async def run(self) -> AsyncGenerator[Comparison, None]:
        async def compare(trial: Trial) -> Comparison:
            async with engine.slots.open:  # for both sides, or every fake would play before any release
                return await _compare(trial, engine, self.reuse)

        async with open_engine(FakePlayer(), self.jobs) as engine:
            slow_first = sorted(self.trials, key=lambda trial: not _sits_through_retries(trial))
            tasks = [asyncio.create_task(compare(trial)) for trial in slow_first]
            try:
                for task in asyncio.as_completed(tasks):
                    yield await task
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)


async def _compare(trial: Trial, engine: Engine, reuse: Path | None) -> Comparison:
    if not trial.scenario.config.installed:
        return Comparison(trial, {}, "the scenario has no CLI")
    if reason := unplayable(trial.scenario, trial.installed.cli):
        return Comparison(trial, {}, reason)
    fake = await _observe(trial, FakePlayer(), engine)
    diffs = []
    try:
        async for real in _takes(trial, engine, reuse):
            if real == fake:
                return Comparison(trial, {})
            diffs.append(_diff(real, fake))
    except Unplayable as reason:
        return Comparison(trial, {}, str(reason))
    return Comparison(trial, min(diffs, key=lambda diff: sum(map(len, diff.values()))))


async def _takes(trial: Trial, engine: Engine, reuse: Path | None) -> AsyncIterator[Seen]:
    """What the release does. It has races of its own, so it is asked again until it keeps to one way."""
    release = trial.installed
    file = reuse / f"{release.cli}-{release.version}-{trial.surface_name}-{_digest(trial)}" if reuse else None
    takes: list[Seen] = json.loads(file.read_bytes()) if file and file.exists() else []
    for number in range(_MAX_TAKES):
        if number == len(takes):
            takes.append(await _observe(trial, RealPlayer({release.cli: release.executable}), engine))
            if file:
                file.write_text(json.dumps(takes))
        yield takes[number]
        if takes[: number + 1].count(takes[number]) == _CONVINCING_TAKES:
            return


def _digest(trial: Trial) -> str:
    """Covers the scenario, and our code that plays it to a release and reads the outcome."""
    package = Path(__file__).parent.parent
    patterns = ("upstream/*.py", "fidelity/*.py", "fakes/*/home.py", "fakes/*/service.py")
    code = [file.read_bytes() for pattern in patterns for file in sorted(package.glob(pattern))]
    played = repr((trial.scenario.turns, trial.scenario.config, trial.scenario.wording)).encode()
    return hashlib.sha256(b"".join([played, *code])).hexdigest()[:16]


def _diff(real: Seen, fake: Seen) -> dict[str, list[str]]:
    return {
        title: list(difflib.unified_diff(real.get(title, []), fake.get(title, []), lineterm="", n=1))[2:]
        for title in real | fake
        if real.get(title, []) != fake.get(title, [])
    }


async def _observe(trial: Trial, player: Player, engine: Engine) -> Seen:
    async with engine.slots.turn(alone=False) as on_idle:
        folder = Path(tempfile.mkdtemp(prefix="case-", dir=engine.root))
        try:
            return await _observe_in(folder, trial, player, engine, on_idle)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


async def _observe_in(
    folder: Path, trial: Trial, player: Player, engine: Engine, on_idle: Callable[[], None]
) -> Seen:
    cli, workspace = trial.installed.cli, folder / "workspace"
    shutil.copytree(engine.root / "template-small", workspace)
    (folder / "tmp").mkdir()
    before = snapshot(workspace)
    cue = Cue(trial.scenario, token=_TOKEN)
    cue.scenario = _as_played(trial, cue.values | {"prompt": PROMPT, "workspace": workspace})
    versions = one_release_each({cli: trial.installed.nearest_fake}, {})
    async with open_venue(folder, cue, versions, player) as venue:
        stage, family = venue.stage, Family(engine.registry, folder)
        env = venue.environment(engine.env) | {"HOME": str(stage.home), "TMPDIR": str(folder / "tmp")}
        if _fails_for_good(trial) and not trial.surface.all_retries:
            env |= few_retries(cue.scenario)
        rehearsal = Rehearsal(cli, venue, family, env, on_idle)
        try:
            await trial.surface.play(rehearsal)
        finally:
            await family.end()
    for reason in filter(None, (call.unplayable for call in stage.calls)):
        raise Unplayable(reason)
    for name in differences(before, snapshot(workspace)):
        rehearsal.note_file(f"the file {name}", workspace / name)
    seen = rehearsal.seen | {"resolved options": "\n".join(_resolved(stage)), "errors": "".join(stage.errors)}
    slug = re.sub(r"[^A-Za-z0-9]", "-", str(folder))  # how claude names a project's folder
    normaliser = Normaliser(
        {str(folder): "<case>", slug: "<case>", stage.url.removeprefix("http://"): "<service>"}
    )
    return {title: normaliser.lines(text) for title, text in seen.items()}


def _as_played(trial: Trial, values: Mapping[str, object]) -> Scenario:
    """The fake gets the harmless commands that the released CLI will run, so that both show the same."""

    def harmless(step: Step) -> Step:
        if step.run is None or step.if_cli not in (None, trial.installed.cli):
            return step
        filled = structs.replace(step, output=fill_text(step.output or "", values))
        return structs.replace(step, run=stand_in(filled, trial.installed.cli))

    turns = [Script(steps=tuple(map(harmless, turn.steps))) for turn in trial.scenario.turns]
    if trial.surface.resumes and len(turns) == 1:
        turns.insert(0, Script(steps=(Step(say="It adds numbers."),)))
    return structs.replace(trial.scenario, turns=tuple(turns), calls=())


def _fails_for_good(trial: Trial) -> bool:
    steps = (step for turn in trial.scenario.turns for step in turn.steps)
    return trial.installed.cli == "claude" and any(s.kind in ("http", "cut") and s.ends_turn for s in steps)


def _sits_through_retries(trial: Trial) -> bool:
    return _fails_for_good(trial) and trial.surface.all_retries


def _resolved(stage: Stage) -> Iterator[str]:
    for number, turn in enumerate(stage.turns, 1):
        yield from (f"turn {number} {name}: {value}" for name, value in _options(turn).items())
    for number, call in enumerate(stage.calls, 1):
        if call.unmodelled:
            yield f"call {number} is not modelled: {call.unmodelled}"


def _options(turn: Turn) -> dict[str, object]:
    """What checks read from a turn."""
    names = ("model", "sandbox", "access", "cwd", "resumed", "review", "duplex", "structured", "written")
    options = {name: getattr(turn, name) for name in (*names, "delivered", "questions")}
    return options if turn.review else options | {"prompt": turn.prompt, "thread": turn.thread}
