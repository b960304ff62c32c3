"""What the CLI was seen to do. A player fills these in; they do not change once the case has ended."""

from typing import Any

from msgspec import Struct

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import Access, Step

KEPT_BYTES = 16 * 1024


class Call(Struct, kw_only=True, eq=False):
    """One process of a CLI. Times are those of `time.monotonic`."""

    cli: Cli
    argv: list[str]
    env: dict[str, str]
    cwd: str
    pids: list[int]
    stdin_id: tuple[int, int]
    started: float
    ended: float | None = None
    status: int | None = None  # negative for a signal; None if it was killed or still runs
    stdout: bytes = b""  # the last KEPT_BYTES
    stderr: bytes = b""
    signals: list[tuple[float, int]] = []
    awaits_stdin: bool = False  # blocked on a stdin that is still open
    rejected: str | None = None  # why the release refuses this command line or request
    unmodelled: str | None = None  # what the fake was asked for and cannot play
    unplayable: str | None = None  # what the released CLI cannot be made to do


class Question(Struct, kw_only=True):
    """A request from the CLI to the bridge, such as for an approval."""

    method: str
    answered: bool = False
    approved: bool = False


class Turn(Struct, kw_only=True, eq=False):
    """One model turn, with the options as the CLI resolved them."""

    call: Call
    surface: str  # such as "exec --json", "app-server" or "-p stream-json"
    prompt: str
    model: str
    model_alias: str | None = None  # the name that resolved to `model`, if it was another
    effort: str | None = None
    sandbox: str  # in the CLI's own words: a sandbox mode or a permission mode
    access: Access  # what the turn can write without anyone's approval
    cwd: str
    thread: str
    resumed: bool = False
    review: bool = False  # the CLI's built-in review
    duplex: bool = False  # the bridge talks to the CLI while the turn runs
    structured: bool = False  # the surface says when a turn has ended, and how
    settings: dict[str, Any] = {}  # further resolved options, by name
    questions: list[Question] = []
    written: list[str] = []
    started: float = 0
    ended: float | None = None
    script: tuple[Step, ...] = ()
    played: int = 0  # how many steps of the script have begun

    @property
    def argv(self) -> list[str]:
        return self.call.argv

    @property
    def delivered(self) -> bool:
        """Whether the script's first fault has begun or, if it has none, its last step."""
        faults = (n for n, step in enumerate(self.script, 1) if step.ends_turn or step.times or step.repeat)
        return self.played >= next(faults, len(self.script))
