"""A case: one launch of a bridge, and the calls made to it. Many checks may share one."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.guarantee import Option, Role, Subject
from bridge_conformance.spec.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Bridge:
    description: Description
    here: Path  # the folder that the description's relative paths start from
    arguments: tuple[str, ...]  # what names it to `bridge-conformance run`
    path: Path | None = None  # of the description, if it is a file

    @property
    def name(self) -> str:
        return self.description.name

    @cached_property
    def features(self) -> frozenset[str]:
        return self.description.features()


@dataclass(frozen=True)
class Ask:
    """One call to the bridge."""

    role: Role
    operation: str
    scenario: Scenario
    options: dict[Option, str | None]
    pad_prompt: int = 0
    files: tuple[tuple[str, str], ...] = ()
    may_fail: bool = False
    repeat: int = 0


@dataclass(frozen=True, eq=False)
class Case:
    bridge: Bridge
    cli: Cli
    version: str
    asks: tuple[Ask, ...]
    env: tuple[tuple[str, str], ...] = ()
    stdin_open: bool = False
    elicitation: str | None = None
    interrupt: str | None = None
    subject: Subject = "small"

    @property
    def judged(self) -> Ask:
        return next(ask for ask in self.asks if ask.role == "judged")

    @property
    def waits(self) -> bool:
        """Whether it is likely to spend seconds doing nothing."""
        steps = (step for ask in self.asks for turn in ask.scenario.turns for step in turn.steps)
        lingers = any(ask.scenario.process.linger or ask.scenario.process.grandchild for ask in self.asks)
        return lingers or self.stdin_open or any(step.stall or step.wait for step in steps)
