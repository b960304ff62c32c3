"""Says before a case starts whether a released CLI can play its scenario, and what it needs for that."""

from msgspec import structs

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import ProcessFaults, Scenario
from bridge_conformance.upstream.stand_in import Unplayable, stand_in

_PROCESS_STEPS = {
    "crash": "crash on cue",
    "stdout": "print chosen text on stdout",
    "stderr": "print chosen text on stderr",
    "event": "print a chosen event",
    "request": "send a chosen request",
}


def few_retries(scenario: Scenario) -> dict[str, str]:
    """The variable that lets claude retry as often as the scenario announces, and twice more."""
    announced = max(sum(step.times or 0 for step in turn.steps) for turn in scenario.turns)
    return {"CLAUDE_CODE_MAX_RETRIES": str(announced + 2)}


def unplayable(scenario: Scenario, cli: Cli) -> str | None:
    """The reason why not, if there is one."""
    usual = structs.asdict(ProcessFaults())
    for name, value in structs.asdict(scenario.process).items():
        if value != usual[name]:
            return f"the released {cli} cannot be given the process fault {name!r}"
    for step in (step for turn in scenario.turns for step in turn.steps if step.if_cli in (None, cli)):
        if step.kind in _PROCESS_STEPS:
            return f"the released {cli} cannot be made to {_PROCESS_STEPS[step.kind]}"
        if step.run is not None:
            try:
                stand_in(step, cli)
            except Unplayable as reason:
                return str(reason)
    return None
