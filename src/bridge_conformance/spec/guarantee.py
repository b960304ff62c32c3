"""A guarantee: what is played, how the bridge is called, and what must then hold."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from bridge_conformance.shipped import CLIS, Cli
from bridge_conformance.spec.description import PLACEHOLDERS
from bridge_conformance.spec.reader import Spec, matching, placeholders

Level = Literal["must", "should"]
Role = Literal["before", "judged", "alongside", "after"]
Feature = Literal[
    "mcp",
    "http",
    "command",
    "server",
    "prompt",
    "workspace",
    "model",
    "effort",
    "sandbox",
    "timeout",
    "session",
]
Option = Literal["prompt", "workspace", "model", "effort", "sandbox", "timeout", "session"]
Subject = Literal["small", "docs", "risky"]

CALL_PLACEHOLDERS = (
    *PLACEHOLDERS,
    *("other_workspace", "other_model", "short_timeout", "decoy_model", "approve", "declares.*"),
)
Text = Annotated[str, placeholders(*CALL_PLACEHOLDERS)]
Conditions = tuple[dict[str, Any], ...]
_Name = Annotated[str, matching(r"[\w.-]*", "may hold only letters, digits, '.', '-' and '_'")]


class Inputs(Spec, frozen=True):
    """What a call is given. An option set to null is left out of the call."""

    options: dict[Option, Text | None] = field(default_factory=dict, name="with")
    pad_prompt: Annotated[int, Meta(ge=0, le=2**24)] = 0
    files: dict[Text, Text] = {}


class Action(Inputs, frozen=True):
    """A further call to the bridge, around the one that is judged."""

    do: str = "ask"
    play: str = "answer"
    may_fail: bool = False
    # Made again while it starts a turn, up to so many times in all; not at all without the operation.
    repeat: Annotated[int, Meta(ge=0, le=50)] = 0


class Check(Inputs, frozen=True, kw_only=True):
    """One case for each scenario in `given` and each operation in `when` that the bridge has."""

    variant: _Name = ""
    given: tuple[str, ...]
    when: tuple[str, ...] = ("ask",)
    needs: tuple[Feature, ...] = ()
    unless: tuple[str, ...] = ()  # claims under which an operation means something else
    cli: tuple[Cli, ...] = CLIS
    release: Literal["chosen", "too-old"] = "chosen"
    subject: Subject = "small"  # what the workspace's diff and the prompt are about

    before: tuple[Action, ...] = ()
    alongside: tuple[Action, ...] = ()
    after: tuple[Action, ...] = ()
    env: dict[str, Text] = {}
    stdin: Literal["closed", "open"] = "closed"
    elicitation: Literal["accept", "decline"] | None = None
    interrupt: Literal["cancel", "disconnect", "SIGTERM"] | None = None

    turn: Literal["required", "optional"] = "required"
    only_if: Conditions = ()
    proof: Conditions = ()
    then: Conditions

    def __post_init__(self) -> None:
        if not (self.given and self.when and self.then):
            raise ValueError("none of 'given', 'when' and 'then' may be empty")

    @property
    def actions(self) -> list[tuple[Role, Action]]:
        roles: tuple[Role, ...] = ("before", "alongside", "after")
        return [(role, action) for role in roles for action in getattr(self, role)]


class Guarantee(Check, frozen=True, kw_only=True):
    """A promise, and the checks that put it to the test: its own, and those under `also`."""

    format: Literal[1] = 1
    id: _Name
    level: Level = "must"
    claim: _Name | None = None
    summary: str
    why: str = ""
    fix: str
    role: Literal["control", "explains-control"] | None = None
    also: tuple[Check, ...] = ()

    @property
    def checks(self) -> tuple[Check, ...]:
        return (self, *self.also)
