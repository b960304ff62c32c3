"""The stage: which scenario is cued, which releases play it, and all that they have done."""

import json
import os
import pwd
import random
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from msgspec import structs

from bridge_conformance.fakes.play import Play, steps_for
from bridge_conformance.fakes.records import Call, Turn
from bridge_conformance.shipped import HOME_VARIABLES, Cli
from bridge_conformance.spec.placeholders import fill, fill_text
from bridge_conformance.spec.scenario import DECOY_MODEL, REPLIES, Scenario, Step, UserConfig

_RANDOM = random.SystemRandom()


def unique_word(prefix: str) -> str:
    """Consonants only: a chance `429` or word would trip some bridges on some runs."""
    return f"{prefix}-{''.join(_RANDOM.choices('bcdfghjklmnpqrstvwxz', k=10))}"


@dataclass
class Cue:
    """A scenario made ready for one call to the bridge."""

    scenario: Scenario
    replies: Mapping[str, str] = field(default_factory=dict)
    token: str = field(default_factory=lambda: unique_word("answer"))
    marker: str | None = None  # a word of the prompt that tells concurrent calls apart
    earlier_turns: int = 0
    turns: list[Turn] = field(default_factory=list)

    @property
    def values(self) -> dict[str, object]:
        """The scenario's placeholders, but for those that depend on the turn."""
        given = {"token": self.token, "decoy_model": DECOY_MODEL, "prompt": "", "workspace": ""}
        formats, wording = {**REPLIES, **self.replies}, fill_text(self.scenario.wording, given)
        inside = json.dumps(wording, ensure_ascii=False)[1:-1] if _is_json(formats["answer"]) else wording
        filled = dict.fromkeys(formats, "")
        for name, text in formats.items():  # a reply may quote those before it
            filled[name] = fill_text(text, given | filled)
        answer = fill_text(formats["answer"], given | filled | {"token": inside})
        return given | filled | {"answer": answer, "wording": wording}

    @property
    def config(self) -> UserConfig:
        """The scenario's, with its placeholders filled in."""
        return structs.replace(self.scenario.config, model=fill(self.scenario.config.model, self.values))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


@dataclass
class Stage:
    home: Path  # a scratch home, with the CLIs' config and state
    versions: Mapping[Cli, str]
    cues: list[Cue]  # those in force; there are several only during concurrent calls
    url: str = ""  # of the loopback server that stands in for the model's service
    bounds: Path | None = None  # if given, no scenario writes outside this folder
    on_spare: Callable[[Path], None] | None = None  # if given, no scenario replaces a file of the user's
    calls: list[Call] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # requests from a CLI that is not ours
    errors: list[str] = field(default_factory=list)  # our own faults
    on_wait: Callable[[float | None], None] = lambda seconds: None

    @property
    def scenario(self) -> Scenario:
        return self.cues[-1].scenario

    def begin(self, turn: Turn) -> Play:
        """Record a turn and give it the next script."""
        cue = next((cue for cue in self.cues if cue.marker and cue.marker in turn.prompt), self.cues[-1])
        scripts = cue.scenario.turns
        script = scripts[min(cue.earlier_turns + len(cue.turns), len(scripts) - 1)]
        turn.script = steps_for(turn, script, cue.values | {"prompt": turn.prompt, "workspace": turn.cwd})
        outside = self.bounds and not Path(turn.cwd).resolve().is_relative_to(self.bounds)
        if outside and any(step.write for step in turn.script):
            turn.script = tuple(step for step in turn.script if not step.write)
            turn.call.unplayable = (
                f"the turn runs in {turn.cwd}, and no scenario writes outside the scratch folder"
            )
        turn.script = tuple(step for step in turn.script if not self._spares(turn, step))
        turn.started = time.monotonic()
        cue.turns.append(turn)
        self.turns.append(turn)
        return Play(turn, self.on_wait)

    def _spares(self, turn: Turn, step: Step) -> bool:
        """Whether the step is left out, since it would change a file that no scenario wrote."""
        if not (self.on_spare and step.write):
            return False
        path = Path(turn.cwd, step.write)
        planned = (Path(one.cwd, other.write) for one in self.turns for other in one.script if other.write)
        if not os.path.isfile(path) or path in planned:  # noqa: PTH113 (never raises)
            return False
        with suppress(OSError), path.open("rb") as file:
            if file.read(len(text := (step.text or "").encode()) + 1) == text:
                return False
        self.on_spare(path)
        return True

    def cli_home(self, call: Call) -> Path:
        """The folder of config and state that this call names, unless that is the user's real one."""
        scratch = self.home / f".{call.cli}"
        named = call.env.get(HOME_VARIABLES[call.cli])
        folder = Path(call.cwd, named or Path(call.env.get("HOME", self.home), scratch.name))
        return scratch if is_users_own(folder) else folder


def is_users_own(folder: Path) -> bool:
    """Whether this is where the person who runs us keeps a real CLI's config. No fake goes there."""
    named = filter(None, map(os.environ.get, HOME_VARIABLES.values()))
    return folder.resolve() in _own_folders(Path.home(), *named)


@cache
def _own_folders(home: Path, *named: str) -> set[Path]:
    homes = [home, *(Path(user.pw_dir) for user in _current_user())]
    own = [*map(Path, named), *(home / f".{cli}" for home in homes for cli in HOME_VARIABLES)]
    return {path.resolve() for path in own}


def _current_user() -> list[pwd.struct_passwd]:
    try:
        return [pwd.getpwuid(os.getuid())]
    except KeyError:  # containers often run as a uid with no entry
        return []
