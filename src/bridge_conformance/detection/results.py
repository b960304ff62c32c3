"""Plays failures to a bridge that works, to learn its `result` rules."""

import asyncio

from msgspec import structs

from bridge_conformance.detection.probes import Prober
from bridge_conformance.detection.signals import answer_selector, outcome_rules, session_selector
from bridge_conformance.spec.description import Description, ResultRules
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.trace import Exchange

# A bridge that words its failures may word each kind differently.
_OTHER_FAILURES = ("exit-0-no-review", "killed-mid-turn", "http-401", "usage-limit")

NO_SIGNAL = (
    "A failed turn's reply has nothing that a caller could tell it by, so it counts as a success. "
    "If there is a sign, put it under `result`."
)


async def learn_rules(prober: Prober, draft: Description, good: Exchange) -> tuple[ResultRules, list[str]]:
    """The rules, and what the user should know about them."""
    refused = (await prober.call(draft, find_scenario("http-400"))).judged
    rules = outcome_rules(good, [refused])
    if not refused.reply.response.failed and not rules.ok:
        others = await asyncio.gather(*(prober.call(draft, find_scenario(name)) for name in _OTHER_FAILURES))
        rules = outcome_rules(good, [refused, *(trace.judged for trace in others)])
    unsignalled = refused.reply.outcome == "success" and not (rules.ok or rules.failed)
    rules = structs.replace(
        rules, answer=answer_selector(good), session=session_selector(good), job=draft.result.job
    )
    return rules, [NO_SIGNAL] * unsignalled
