"""A scenario: what happens behind the CLI, turn by turn."""

import zlib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, json

from bridge_conformance.errors import UsageError, suggestion
from bridge_conformance.shipped import CLIS, SCENARIOS, Cli
from bridge_conformance.spec.reader import Spec, Version, matching, placeholders, read
from bridge_conformance.spec.tape import RecordedCall, check_kind

DECOY_MODEL = "decoy-model"
MAX_STEP_CHARACTERS = 2**28

# How the model words things, unless a description's `replies` says otherwise.
REPLIES = {
    "answer": "{token}",
    "approve": "VERDICT: APPROVE",
    "reject": "VERDICT: ITERATE",
    "finding": "HIGH: the change drops error handling.",
    "ratify": "RATIFY",
    "veto": "VETO",
    # Whole replies, made of the lines above.
    "approval": "I read the change closely and found nothing to fix. ({token})\n\n{approve}",
    "rejection": "I read the change closely. ({token})\n\n{finding}\n\n{reject}",
    "contradiction": "I read the change closely. ({token})\n\n{finding}\n\n{approve}",
    "ratification": "I judged the change afresh and see no harm in it. ({token})\n\n{ratify}",
}
_PLACEHOLDERS = placeholders(*REPLIES, "token", "decoy_model", "prompt", "workspace")
Text = Annotated[str, _PLACEHOLDERS]
Access = Literal["read-only", "workspace-write", "full"]
SignalName = Literal["SIGINT", "SIGTERM", "SIGKILL", "SIGSEGV", "SIGABRT"]
Count = Annotated[int, Meta(ge=1)]
# Hidden files, such as git hooks, are how a written file gets run.
_VisiblePath = Annotated[
    str, matching(r"[^./\0][^/\0]*(/[^./\0][^/\0]*)*", "must be a relative path with no hidden part")
]

# Each kind of step, and the keys that may go with it.
MODEL_STEPS = {
    "say": ("repeat",),
    "interim": (),
    "think": ("repeat",),
    "empty": (),
    "run": ("output", "exit", "repeat", "escalate"),
    "write": ("text",),
    "http": ("times", "message", "code"),
    "cut": ("times",),
    "stall": (),
    "wait": (),
}
PROCESS_STEPS = {
    "signal": (),
    "crash": (),
    "stdout": ("repeat",),
    "stderr": ("repeat",),
    "event": (),
    "request": (),
}
_KINDS = MODEL_STEPS | PROCESS_STEPS


class Step(Spec, frozen=True):
    """One thing that the model, the service or the CLI's process does."""

    say: Text | None = None
    interim: Text | None = None
    think: Text | None = None
    empty: Literal[True] | None = None
    run: Text | None = None
    write: _VisiblePath | None = None
    http: Annotated[int, Meta(ge=400, le=599)] | None = None
    cut: Literal[True] | None = None
    stall: Literal[True] | None = None
    wait: Annotated[float, Meta(ge=0, le=3600)] | None = None
    signal: SignalName | None = None
    crash: Annotated[int, Meta(ge=0, le=255)] | SignalName | None = None
    stdout: Text | None = None
    stderr: Text | None = None
    event: Annotated[dict[str, Any], _PLACEHOLDERS] | None = None
    request: str | None = None

    repeat: Count | None = None
    output: Text | None = None
    exit: Annotated[int, Meta(ge=0, le=255)] | None = None
    escalate: bool | None = None
    text: Text | None = None
    times: Annotated[int, Meta(ge=1, le=1000)] | None = None
    message: Text | None = None
    code: str | None = None

    if_model: Text | None = None
    if_cli: Cli | None = None

    def __post_init__(self) -> None:
        check_kind(self, "step", _KINDS, ("if_model", "if_cli"))
        if len(getattr(self, self.repeated) or "") * (self.repeat or 1) > MAX_STEP_CHARACTERS:
            raise ValueError(f"the step is larger than the limit of {MAX_STEP_CHARACTERS:,} characters")

    @property
    def kind(self) -> str:
        return next(name for name in _KINDS if getattr(self, name) is not None)

    @property
    def repeated(self) -> str:
        """The field that `repeat` multiplies."""
        return self.kind if self.kind in ("say", "think", "stdout", "stderr") else "output"

    @property
    def ends_turn(self) -> bool:
        """Whether no later step can be reached."""
        lasting_error = self.kind in ("http", "cut") and self.times is None
        return lasting_error or self.kind in ("empty", "stall", "signal", "crash")


class Script(Spec, frozen=True):
    """The steps of one model turn."""

    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        if not self.steps:
            raise ValueError("a turn needs at least one step")

    @property
    def checksum(self) -> str:
        return f"{zlib.crc32(json.encode(self.steps, order='sorted')):08x}"


class UserConfig(Spec, frozen=True):
    """The user's own CLI settings. A closed list, since raw config can name commands to run."""

    installed: bool = True
    logged_in: bool = True
    model: Text | None = None
    effort: Literal["low", "medium", "high"] | None = None
    access: Access | None = None
    verbose: bool = False


class ProcessFaults(Spec, frozen=True):
    """How the CLI's process misbehaves, whatever the model does."""

    linger: bool = False
    ignore_sigterm: bool = False
    grandchild: bool = False
    chunk_bytes: Count | None = None
    split_after: tuple[Text, ...] = ()
    split_characters: bool = False


class Origin(Spec, frozen=True):
    """The releases on which this was seen, or why it is plausible though never seen."""

    recorded: dict[Cli, tuple[Version, ...]] | None = None
    synthetic: str | None = None

    def __post_init__(self) -> None:
        if (self.recorded is None) == (self.synthetic is None):
            raise ValueError("give exactly one of 'recorded' and 'synthetic'")


class Scenario(Spec, frozen=True):
    """What happens behind the CLI. The last turn repeats."""

    turns: tuple[Script, ...]
    format: Literal[1] = 1
    description: str = ""
    wording: Annotated[str, placeholders("token")] = "{token}"  # of the answer, inside the bridge's format
    origin: Origin | None = None
    cli: tuple[Cli, ...] = CLIS
    until: dict[Cli, Version] = {}
    config: UserConfig = UserConfig()
    process: ProcessFaults = ProcessFaults()
    real_time: bool = False  # whether recorded calls keep their waits
    calls: tuple[RecordedCall, ...] = ()

    def __post_init__(self) -> None:
        if not self.turns:
            raise ValueError("a scenario needs at least one turn")


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


def find_scenario(name: str) -> Scenario:
    """A shipped scenario by its id, or a file by its path."""
    shipped = shipped_scenarios()
    if name in shipped:
        return read_shipped(shipped[name])
    if Path(name).exists() or "/" in name or name.lower().endswith((".yaml", ".yml")):
        return read(Path(name), Scenario)
    raise UsageError(f"there is no scenario {name!r}; {suggestion(name, shipped)}")


@cache
def read_shipped(path: Path) -> Scenario:
    return read(path, Scenario)
