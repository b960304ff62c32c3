"""Finds the arguments of a tool that set the model, sandbox and so on.

A wrong guess would raise false alarms, so an argument is kept only if its effect shows at the CLI,
or if its name or choices leave no doubt.
"""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, floor
from pathlib import Path

from msgspec import structs

from bridge_conformance.detection.probes import Options, Prober, answer_returned
from bridge_conformance.detection.tools import Parameter, Tool, snake
from bridge_conformance.engine.values import AMPLE_TIMEOUT, MODELS
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.trace import Exchange

_FAMILIES = {"codex": r"gpt|codex|o\d", "claude": r"claude|sonnet|opus|haiku"}
_SANDBOX_WORDS = {"{sandbox}": ("read-only", "workspace-write"), "{permission_mode}": ("plan", "acceptEdits")}
_LONGEST_TRIED_TIMEOUT = 5


@dataclass(frozen=True)
class Guess:
    role: str
    parameter: Parameter
    template: str
    shows: Callable[[Exchange], bool]  # whether a trial call had the effect
    trial: Options = field(default_factory=dict)


@dataclass(frozen=True)
class Confirmed:
    kept: Sequence[Guess] = ()
    notes: Sequence[str] = ()  # one on each guess that did not hold
    min_timeout: int | None = 1
    failures: Sequence[Exchange] = ()  # seen on the way, for learning how they are shown


# Makes the draft whose call also passes these arguments.
Drafter = Callable[[Sequence[Guess]], Description]


async def confirm_options(prober: Prober, tool: Tool, plain: Exchange, draft_with: Drafter) -> Confirmed:
    async def trial(guesses: Sequence[Guess]) -> Exchange:
        options = {name: value for guess in guesses for name, value in guess.trial.items()}
        return (await prober.call(draft_with(guesses), options=options)).judged

    guesses = list(_guesses(tool, plain))
    trials = [await trial(guesses)] * len(guesses) if guesses else []
    if len(guesses) > 1 and not answer_returned(trials[0]):
        trials = await asyncio.gather(*(trial([guess]) for guess in guesses))
    kept, notes = [], []
    for guess, exchange in zip(guesses, trials, strict=True):
        if answer_returned(exchange) and guess.shows(exchange):
            kept.append(guess)
        else:
            notes.append(_left_out(guess, exchange))
    return Confirmed(kept, notes)


async def confirm_timeout(prober: Prober, tool: Tool, draft_with: Drafter) -> Confirmed:
    """A bridge may refuse a short timeout or quietly lengthen it; either would look like a fault."""
    parameter = tool.parameter("timeout")
    if parameter is None or _limit(parameter, "maximum", AMPLE_TIMEOUT * 1000) < AMPLE_TIMEOUT * _unit(
        parameter
    ):
        return Confirmed()
    template = timeout_template(parameter)
    guess = Guess("timeout", parameter, template, _timed_out, {"timeout": "{short_timeout}"})
    if (shortest := _min_timeout(parameter)) > _LONGEST_TRIED_TIMEOUT:
        return Confirmed([guess], min_timeout=shortest)
    draft = draft_with([guess])
    for seconds in (shortest, _LONGEST_TRIED_TIMEOUT):  # a slow start may use up the first
        longer = structs.replace(draft, min_timeout=seconds)
        exchange = (await prober.call(longer, find_scenario("stall"), guess.trial)).judged
        if exchange.turns or exchange.ended - exchange.started < seconds:
            break
    if exchange.turns and guess.shows(exchange):
        return Confirmed([guess], min_timeout=shortest, failures=[exchange])
    if exchange.turns:
        note = (
            f"`{parameter.name}` did not stop a stalled turn after {seconds} s. It is ignored, or lengthened."
        )
        return Confirmed([guess], [note], min_timeout=None)
    note = (
        f"`{parameter.name}` is left out: with {seconds} s, no turn started. If it has a lower limit, "
        f'give that as `min_timeout` and pass "{template}".'
    )
    return Confirmed(notes=[note])


def timeout_template(parameter: Parameter) -> str:
    return "{timeout}" if _unit(parameter) == 1 else "{timeout_ms}"


def _min_timeout(parameter: Parameter) -> int:
    inclusive, exclusive = (
        _limit(parameter, key, 0) / _unit(parameter) for key in ("minimum", "exclusiveMinimum")
    )
    return max(ceil(inclusive), floor(exclusive) + 1)


def model_for(parameter: Parameter, cli: Cli) -> str:
    """Our usual model, unless the argument takes only others."""
    if not parameter.choices or MODELS[cli] in parameter.choices:
        return MODELS[cli]
    names = [str(choice) for choice in parameter.choices]
    return next((name for name in names if re.match(_FAMILIES[cli], name)), names[0])


def sandbox_template(parameter: Parameter) -> str | None:
    """The placeholder whose two words the argument offers."""
    offered = parameter.choices or re.findall(r"[\w-]+", parameter.about)
    return next((name for name, words in _SANDBOX_WORDS.items() if all(w in offered for w in words)), None)


def _guesses(tool: Tool, plain: Exchange) -> Iterator[Guess]:
    if parameter := tool.parameter("workspace"):
        is_plain = re.fullmatch(r"cwd|work(ing)?_?(dir|directory|folder)", snake(parameter.name)) is not None
        trial: Options = {"workspace": "{other_workspace}"}
        yield Guess("workspace", parameter, "{workspace}", lambda e: is_plain or _ran_there(e), trial)
    if parameter := tool.parameter("model"):
        names_one = _takes_a_model(tool, parameter, plain.turns[0].call.cli)
        trial = {} if parameter.choices else {"model": "{other_model}"}
        yield Guess("model", parameter, "{model}", lambda e: names_one or _ran_on_it(e), trial)
    if (parameter := tool.parameter("effort")) and "high" in (parameter.choices or ["high"]):
        yield Guess("effort", parameter, "{effort}", lambda e: any(turn.effort == "high" for turn in e.turns))
    if parameter := tool.parameter("sandbox"):
        if template := sandbox_template(parameter):
            yield Guess("sandbox", parameter, template, lambda e: True)
        elif not parameter.choices and re.match("sandbox|permission_mode", snake(parameter.name)):
            wish = "workspace-write" if plain.turns[0].access == "read-only" else "read-only"
            yield Guess(
                "sandbox",
                parameter,
                "{sandbox}" if parameter.name.lower().startswith("sandbox") else "{permission_mode}",
                lambda e: all(turn.access == wish for turn in e.turns),
                {"sandbox": wish},
            )


def _takes_a_model(tool: Tool, parameter: Parameter, cli: Cli) -> bool:
    """Not a tier such as "fast", nor an argument that may be for the tool's other CLI."""
    examples = [*filter(None, [parameter.schema.get("default"), *parameter.choices])] or [parameter.about]
    family = re.compile(rf"\b(?:{_FAMILIES[cli]})", re.IGNORECASE)
    return not tool.cli_parameter and all(family.search(str(example)) for example in examples)


def _ran_there(exchange: Exchange) -> bool:
    return any(Path(turn.cwd).resolve() == Path(exchange.values["workspace"]) for turn in exchange.turns)


def _ran_on_it(exchange: Exchange) -> bool:
    return any(exchange.values["model"] in (turn.model, turn.model_alias) for turn in exchange.turns)


def _timed_out(exchange: Exchange) -> bool:
    calls = [turn.call for turn in exchange.turns]
    stopped = any(call.signals or (call.ended and call.ended <= exchange.ended) for call in calls)
    said_so = re.search(r"(?i)timed[ _]out", exchange.reply.response.text) is not None
    return stopped or said_so or exchange.reply.outcome == "failure"


def _left_out(guess: Guess, exchange: Exchange) -> str:
    rejected = next(
        (f"{c.cli} refused its command line ({c.rejected})" for c in exchange.calls if c.rejected), None
    )
    why = (
        "it had no effect at the CLI"
        if answer_returned(exchange)
        else f"with it, {rejected or 'the call failed'}"
    )
    return (
        f'`{guess.parameter.name}` is left out: {why}. If it sets the {guess.role}, pass "{guess.template}".'
    )


def _unit(parameter: Parameter) -> int:
    """How many of the timeout's units make a second."""
    words = f"{snake(parameter.name).replace('_', ' ')} {parameter.about}".lower()
    if unit := re.search(r"\b(?:(ms|millis|milliseconds?)|s|secs?|seconds?)\b", words):
        return 1000 if unit[1] else 1
    return 1000 if _limit(parameter, "default", 0) >= 10_000 else 1


def _limit(parameter: Parameter, key: str, otherwise: float) -> float:
    value = parameter.schema.get(key)
    return value if isinstance(value, int | float) and not isinstance(value, bool) else otherwise
