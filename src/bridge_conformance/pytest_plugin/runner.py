"""Runs the selected cases ahead, all at once, while pytest asks for their results one by one."""

from collections.abc import Generator, Mapping
from dataclasses import replace
from itertools import dropwhile

from bridge_conformance.cases import Bridge
from bridge_conformance.checks.judge import Finding
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import installed_clis, plan
from bridge_conformance.pytest_plugin.choices import Choices
from bridge_conformance.results import Result
from bridge_conformance.running.job import run_items, unfinished
from bridge_conformance.running.verdicts import result


class Runner:
    def __init__(self, choices: Choices, ahead: bool) -> None:
        """Without `ahead`, no case is running while pytest reports one."""
        self.choices, self.settings, self._ahead = choices, choices.settings, ahead
        self._bridges: dict[str, Bridge] = {}
        self._unasked: dict[Item, int] = {}
        self._running: set[Item] = set()
        self._finished: dict[Item, Result] = {}
        self._stream: Generator[tuple[Item, Result], None, None] | None = None

    def plan(self, bridge: Bridge) -> list[Item]:
        if (namesake := self._bridges.setdefault(bridge.name, bridge)).path != bridge.path:
            raise UsageError(f"{namesake.path} is named {bridge.name!r} too; give each its own name")
        if self.settings.real is not None:
            self.settings = replace(self.settings, real={**self.settings.real, **installed_clis([bridge])})
        return plan([bridge], self.settings)

    def expect(self, machines: Mapping[Item, int]) -> None:
        """The items in the order in which pytest takes them, each with the machine that it will go to."""
        self._unasked = dict(machines)

    def result_of(self, item: Item) -> Result:
        if item not in self._finished and item not in self._running:
            self._start(item)
        self._unasked.pop(item, None)
        try:
            while self._running and not (self._ahead and item in self._finished):
                self._receive()
        finally:
            if not self._running or item not in self._finished:
                self.stop()
        return self._finished.pop(item)

    def stop(self) -> None:
        """Returns when nothing of the cases is left."""
        if self._stream:
            self._stream.close()
        self._stream, self._running = None, set()

    def _start(self, first: Item) -> None:
        """With all that will follow it on this machine. An item that is run again starts alone."""
        while self._running:
            self._receive()
        self.stop()
        later = dropwhile(lambda item: item is not first, self._unasked)
        alike = (item for item in later if self._unasked[item] == self._unasked[first])
        batch = [item for item in alike if item not in self._finished] or [first]
        self._stream, self._running = run_items(batch, self.settings), set(batch)

    def _receive(self) -> None:
        assert self._stream
        try:
            arrived = dict([next(self._stream)])
        except StopIteration:
            arrived = {item: unfinished(item, self.settings, interrupted=False) for item in self._running}
        except UsageError as error:
            problem = Finding("error", str(error))
            arrived = {item: result(item, problem, None, self.settings) for item in self._running}
        self._finished |= arrived
        self._running -= arrived.keys()
