"""A fact: something that a guarantee can ask about a call to the bridge."""

from collections.abc import Callable
from dataclasses import dataclass

from bridge_conformance.trace import Exchange, Trace


class Each(list[object]):
    """One value for each turn or CLI process. A matcher must fit them all, unless it says `any`."""


@dataclass(frozen=True)
class Fact:
    subject: str  # as messages and docs name it
    read: Callable[[Exchange, Trace], object]
    choices: tuple[str, ...] = ()  # all its values, where a typo could otherwise pass for a wrong one
