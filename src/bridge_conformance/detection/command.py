"""Describes a command. Its options are the placeholders that the user has put in it."""

from msgspec import structs

from bridge_conformance.detection.drafts import Detected, Undecided, merged
from bridge_conformance.detection.probes import (
    Prober,
    answer_returned,
    cli_started,
    prompt_arrived,
    what_came_back,
)
from bridge_conformance.detection.results import learn_rules, play_failures
from bridge_conformance.shipped import CLIS
from bridge_conformance.spec.description import Description, Operation
from bridge_conformance.trace import Trace

_MORE = (
    "If it has options for these, put them in the command: {workspace}, {model}, {effort}, {sandbox}, "
    "{timeout}, {session}."
)


async def describe_command(prober: Prober, blank: Description) -> Detected:
    found, traces = [], []
    for cli in CLIS if "cli" in blank.features() else CLIS[:1]:
        draft, trace = await _first_call(prober, structs.replace(blank, cli=(cli,)))
        traces.append(trace)
        if started := cli_started(trace):
            found.append(await _describe(prober, structs.replace(draft, cli=(started,)), trace))
    if not found:
        advice = ". Put '{prompt}' where the prompt goes or, for an MCP server, add --mcp"
        saw = f"it started no turn on codex or claude ({what_came_back(traces[0])})"
        raise Undecided(saw + advice * ("prompt" not in blank.features()))
    return merged(*found) if len(found) > 1 else found[0]


async def _first_call(prober: Prober, blank: Description) -> tuple[Description, Trace]:
    """With no {prompt} in the command, the prompt goes to stdin. One that ignores it there is a review."""
    if "prompt" in blank.features():
        return blank, await prober.call(blank)
    draft = structs.replace(blank, operations={"ask": Operation(stdin="{prompt}")})
    trace = await prober.call(draft)
    if trace.judged.turns and not prompt_arrived(trace.judged):
        draft = structs.replace(blank, operations={"review": Operation()})
    return draft, trace


async def _describe(prober: Prober, draft: Description, plain: Trace) -> Detected:
    good = plain.judged
    if not (answer_returned(good) and ("review" in draft.operations or prompt_arrived(good))):
        return Detected.unconfirmed(draft, plain)
    rules, notes = learn_rules(good, await play_failures(prober, draft, good))
    draft = structs.replace(draft, result=structs.replace(rules, session=None))
    if "session" in draft.features() and "ask" in draft.operations:
        # The caller names the session, so the same command resumes it.
        operations = draft.operations | {"resume": draft.operations["ask"]}
        draft = structs.replace(draft, operations=operations)
    return Detected(draft, (*notes, *[_MORE] * (draft.features() <= {"command", "prompt", "cli"})))
