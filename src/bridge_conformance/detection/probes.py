"""Trial calls to a bridge under a draft of its description."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bridge_conformance.cases import Ask, Bridge, Case
from bridge_conformance.engine.engine import Engine
from bridge_conformance.errors import UsageError
from bridge_conformance.replies import as_text, whole_text
from bridge_conformance.running.evidence import tidy
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.guarantee import Option
from bridge_conformance.spec.scenario import Scenario, Script, Step, find_scenario
from bridge_conformance.text import quoted
from bridge_conformance.trace import Exchange, Trace

Options = dict[Option, str | None]

ANSWER = find_scenario("answer")
# Long enough that a job is seen while it runs.
SLOW_ANSWER = Scenario(turns=(Script(steps=(Step(wait=0.6), Step(say="{answer}"))),))


@dataclass(frozen=True)
class Prober:
    engine: Engine
    here: Path
    versions: Mapping[Cli, str]

    async def call(
        self, draft: Description, scenario: Scenario = ANSWER, options: Options | None = None
    ) -> Trace:
        """One launch, and one call of the draft's first operation."""
        trace = await self._launch(
            draft, Ask("judged", next(iter(draft.operations)), scenario, options or {})
        )
        if trace.obstacle:
            raise UsageError(trace.obstacle)
        return trace

    async def ask_then_resume(self, draft: Description) -> Trace:
        return await self._launch(
            draft, Ask("before", "ask", ANSWER, {}), Ask("judged", "resume", ANSWER, {})
        )

    async def _launch(self, draft: Description, *asks: Ask) -> Trace:
        cli = draft.cli[0]
        return await self.engine.run(Case(Bridge(draft, self.here, ()), cli, self.versions[cli], asks))


def prompt_arrived(exchange: Exchange) -> bool:
    return any(exchange.values["marker"] in turn.prompt for turn in exchange.turns)


def answer_returned(exchange: Exchange) -> bool:
    response = exchange.reply.response
    shown = whole_text(response) + as_text(response.data)
    return exchange.reply.outcome == "success" and exchange.values["token"] in shown


def cli_started(trace: Trace) -> Cli | None:
    """The CLI that the bridge tried to take a turn on. A probe such as --version does not count."""
    thwarted = [call for call in trace.calls if call.rejected or call.awaits_stdin or call.unmodelled]
    if calls := [turn.call for turn in trace.judged.turns] + thwarted:
        return calls[0].cli
    if trace.strays:
        return (
            "codex" if any("/responses" in stray or "openai" in stray for stray in trace.strays) else "claude"
        )
    return None


def what_came_back(trace: Trace) -> str:
    response = trace.judged.reply.response
    said = whole_text(response).strip() or response.stderr.strip()[-600:]
    return tidy(response.signal + (f": {quoted(said, 600)}" if said else ""), trace)
