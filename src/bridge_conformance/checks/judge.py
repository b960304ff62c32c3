"""The verdict on one check, from the trace of its case."""

from typing import NamedTuple

from bridge_conformance.checks.conditions import unmet
from bridge_conformance.fakes.records import Turn
from bridge_conformance.results import Verdict
from bridge_conformance.spec.guarantee import Check
from bridge_conformance.trace import Exchange, Trace


class Finding(NamedTuple):
    verdict: Verdict
    message: str = ""


def own_fault(traceback: str) -> Finding:
    return Finding("error", f"a fault in bridge-conformance itself:\n{traceback}")


def judge(check: Check, trace: Trace) -> Finding:
    if finding := _beside_the_point(trace):
        return finding
    exchange = trace.judged
    needs_turn = check.turn == "required"
    if needs_turn and not exchange.turns:
        return Finding("untested", f"the scenario was never played: {why_no_turn(exchange)}")
    if reason := unmet(check.only_if, trace, brief=True):
        return Finding("not-applicable", reason)
    if reason := unmet(check.proof, trace):
        return Finding("untested", reason)
    if reason := unmet(check.then, trace):
        return Finding("fail", reason + _hang(exchange))
    if needs_turn and not any(turn.delivered for turn in exchange.turns):
        if all(map(_ended_by_cli, exchange.turns)):
            return Finding("not-applicable", "with the bridge's options, the CLI ends the turn before that")
        return Finding("untested", "the turn was ended before the scenario's fault was played")
    return Finding("pass")


def _ended_by_cli(turn: Turn) -> bool:
    """As by a limit on turns or tools, rather than by the bridge's signal."""
    unharmed = not turn.call.signals and (turn.duplex or turn.call.status is not None)
    return unharmed and turn.played > 0 and turn.ended is not None


def judge_control(check: Check, trace: Trace) -> Finding:
    """A control has no fault to deliver: if it plays no turn, that is the bridge's failure."""
    if check.turn == "required" and not _beside_the_point(trace) and not trace.judged.turns:
        return Finding("fail", f"no turn reached the model: {why_no_turn(trace.judged)}")
    finding = judge(check, trace)
    return (finding.verdict == "pass" and _on_other_cli(trace)) or finding


def _on_other_cli(trace: Trace) -> Finding | None:
    """A pass would be put down to a CLI that never ran. Only `ask`: a review may well use the other one."""
    called, named = {turn.call.cli for turn in trace.judged.turns}, trace.case.cli
    if trace.judged.ask.operation != "ask" or not called or named in called:
        return None
    return Finding(
        "untested",
        f"the bridge called {called.pop()}, not {named}. Correct `cli` in its description, "
        "or put {cli} where the bridge is told which to use",
    )


def _beside_the_point(trace: Trace) -> Finding | None:
    """What makes a trace say nothing about the bridge's conduct."""
    if trace.errors:
        return own_fault(trace.errors[0])
    for call in trace.calls:
        if call.unmodelled:
            return Finding("untested", f"the fake {call.cli} does not model {call.unmodelled}")
        if call.unplayable:
            return Finding("not-applicable", call.unplayable)
    if trace.strays and not trace.case.judged.scenario.config.installed:
        return Finding("not-applicable", "the bridge brings its own CLI")
    if trace.strays:
        cli = trace.case.cli
        return Finding(
            "untested",
            f"the bridge started a {cli} of its own, not the one on PATH. That one reached only our loopback "
            f"server ({trace.strays[0]}), with a dummy login. In the description's env or args, set the "
            f"bridge's option for the CLI's path to {{fake.{cli}}}",
        )
    return Finding("untested", trace.obstacle) if trace.obstacle else None


def why_no_turn(exchange: Exchange) -> str:
    for call in exchange.calls:
        if call.rejected:
            return f"{call.cli} refused its command line ({call.rejected})"
        if call.awaits_stdin:
            return f"{call.cli} was left waiting for its stdin to close"
    started = "started no turn" if exchange.calls else "never started the CLI"
    return f"the bridge {started} ({exchange.reply.response.signal})"


def _hang(exchange: Exchange) -> str:
    if exchange.reply.outcome != "hung":
        return ""
    return f" ({exchange.reply.response.signal}; if it waits on purpose, raise `patience` in its description)"
