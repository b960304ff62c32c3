"""The way in for the command line and for pytest: items go to a worker process, results come back."""

from collections.abc import AsyncGenerator, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass

from bridge_conformance.checks.judge import Finding
from bridge_conformance.engine.worker import stream
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import Settings
from bridge_conformance.results import Result
from bridge_conformance.running.verdicts import result


@dataclass(frozen=True)
class _Job:
    items: Sequence[Item]
    settings: Settings

    def run(self) -> AsyncGenerator[tuple[int, Result], None]:
        from bridge_conformance.running.run import results_of  # only the worker needs the engine

        return results_of(self.items, self.settings)


def run_items(items: Sequence[Item], settings: Settings) -> Generator[tuple[Item, Result], None, None]:
    """In the order in which they finish. Closing the iterator stops the run and cleans up."""
    with closing(stream(_Job(items, settings))) as finished:
        for position, found in finished:
            yield items[position], found


def unfinished(item: Item, settings: Settings, interrupted: bool) -> Result:
    """The result for an item that the run never reached."""
    stopped = Finding("untested", "the run was interrupted")
    return result(
        item, stopped if interrupted else Finding("error", "the worker process ended early"), None, settings
    )
