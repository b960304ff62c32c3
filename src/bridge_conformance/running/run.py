"""Runs each case once, after its control, and judges all the items that share it."""

import asyncio
import traceback
from collections import defaultdict
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass

from msgspec import structs

from bridge_conformance.cases import Case
from bridge_conformance.checks.judge import Finding, own_fault
from bridge_conformance.engine.engine import Engine, open_engine
from bridge_conformance.fakes.player import FakePlayer, Player
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import Settings
from bridge_conformance.results import Result
from bridge_conformance.running.verdicts import behind_gate, on_trace, result
from bridge_conformance.trace import Trace

# By attempt. A bridge's timeout can pass before a CLI on a busy machine has begun, even at the second.
_DOUBTFUL = (("fail", "untested"), ("untested",), ())


async def results_of(items: Sequence[Item], settings: Settings) -> AsyncGenerator[tuple[int, Result], None]:
    """Each item's position and result, as they become known."""
    async with open_engine(player_for(settings), settings.jobs, settings.keep) as engine:
        run = _Run(items, settings, engine)
        try:
            for _ in items:
                yield await run.finished.get()
        finally:
            await run.stop()


def player_for(settings: Settings) -> Player:
    if settings.real is None:
        return FakePlayer()
    from bridge_conformance.upstream.player import RealPlayer

    return RealPlayer({cli: installed.executable for cli, installed in settings.real.items()}, impatient=True)


@dataclass(frozen=True)
class _Judged:
    finding: Finding
    trace: Trace | None


class _Run:
    def __init__(self, items: Sequence[Item], settings: Settings, engine: Engine) -> None:
        self.finished: asyncio.Queue[tuple[int, Result]] = asyncio.Queue()
        self._settings, self._engine = settings, engine
        self._positions = {item: position for position, item in enumerate(items)}
        gates = dict.fromkeys(gate for item in items for gate in item.gates)
        self._gates = {gate: asyncio.Future[_Judged]() for gate in gates}
        sharing: dict[Case, list[Item]] = defaultdict(list)
        for item in {**gates, **self._positions}:
            if item.case:
                sharing[item.case].append(item)
            else:
                self._report(
                    item, Finding("untested" if item.untested else "not-applicable", item.reason), None
                )
        # Cases that wait start first, so that their waits overlap the others' work.
        order = sorted(sharing, key=lambda case: not case.waits)
        self._tasks = [asyncio.create_task(self._settle(case, sharing[case])) for case in order]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _settle(self, case: Case, items: list[Item]) -> None:
        """A control shares its case with items that depend on it, so it is settled first."""
        pending = sorted(items, key=lambda item: len(item.gates))
        try:
            trace = None if await self._closed_gate(pending[0]) else await self._trace(case, pending)
            while pending:
                await self._judge(pending[0], trace)
                del pending[0]
        except Exception:
            for item in pending:
                self._report(item, own_fault(traceback.format_exc()), None)

    async def _closed_gate(self, item: Item) -> Item | None:
        for gate in item.gates:
            if (await asyncio.shield(self._gates[gate])).finding.verdict != "pass":
                return gate
        return None

    async def _trace(self, case: Case, items: list[Item]) -> Trace:
        gate = items[0].gate
        control = self._gates[gate].result().trace if gate else None

        def in_doubt(trace: Trace, care: int) -> bool:
            verdicts = (on_trace(item, structs.replace(trace, control=control)).verdict for item in items)
            return trace.timing_sensitive and any(verdict in _DOUBTFUL[care] for verdict in verdicts)

        return structs.replace(await self._engine.run(case, in_doubt), control=control)

    async def _judge(self, item: Item, trace: Trace | None) -> None:
        if gate := await self._closed_gate(item):
            control = self._gates[gate].result()
            finding = behind_gate(item, gate, control.finding, control.trace)
            self._report(item, finding, control.trace if finding.verdict == "fail" else None)
        else:
            assert trace is not None  # items of one case have the same gates, but for the control's own
            self._report(item, on_trace(item, trace), trace)

    def _report(self, item: Item, finding: Finding, trace: Trace | None) -> None:
        if item in self._positions:
            self.finished.put_nowait((self._positions[item], result(item, finding, trace, self._settings)))
        if item in self._gates:
            self._gates[item].set_result(_Judged(finding, trace))
