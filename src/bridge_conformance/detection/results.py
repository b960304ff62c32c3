"""Plays failures to a bridge that works, to learn its `result` rules."""

import asyncio
from collections.abc import Sequence

from msgspec import structs

from bridge_conformance.detection.probes import Prober
from bridge_conformance.detection.signals import answer_selector, outcome_rules, session_selector
from bridge_conformance.replies import interpret
from bridge_conformance.spec.description import Description, ResultRules
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.trace import Exchange

_FAILURES = ("http-400", "exit-0-no-review")
# A bridge that only words its failures may word each kind differently.
_OTHER_FAILURES = ("killed-mid-turn", "http-401", "usage-limit", "cli-not-installed")

NO_SIGNAL = (
    "The reply to a turn that the service refused has nothing that a caller could tell it by, so it counts "
    "as a success. If there is a sign, put it under `result`."
)


async def play_failures(prober: Prober, draft: Description, good: Exchange) -> list[Exchange]:
    async def play(names: Sequence[str]) -> list[Exchange]:
        traces = await asyncio.gather(*(prober.call(draft, find_scenario(name)) for name in names))
        return [trace.judged for trace in traces]

    failures = await play(_FAILURES)
    rules = outcome_rules(good, failures)
    in_words = not (failures[0].reply.response.failed or rules.ok or (rules.failed and rules.failed.json))
    return failures + await play(_OTHER_FAILURES * in_words)


def learn_rules(good: Exchange, failures: Sequence[Exchange]) -> tuple[ResultRules, list[str]]:
    """The rules, and what the user should know about them."""
    rules = outcome_rules(good, failures)
    unsignalled = (
        interpret(failures[0].reply.response, rules).outcome == failures[0].reply.outcome == "success"
    )
    rules = structs.replace(rules, answer=answer_selector(good), session=session_selector(good))
    return rules, [NO_SIGNAL] * unsignalled
