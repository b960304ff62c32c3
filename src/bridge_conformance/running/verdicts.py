"""Builds an item's result."""

import shlex

from bridge_conformance.checks.conditions import unmet
from bridge_conformance.checks.judge import Finding, judge, judge_control
from bridge_conformance.planning.items import Item
from bridge_conformance.planning.plan import Settings
from bridge_conformance.results import Result
from bridge_conformance.running.evidence import evidence, tidy
from bridge_conformance.trace import Trace


def on_trace(item: Item, trace: Trace) -> Finding:
    return (judge_control if item.guarantee.role == "control" else judge)(item.check, trace)


def behind_gate(item: Item, gate: Item, blocked: Finding, trace: Trace | None) -> Finding:
    """The verdict on an item that did not run because this control did not pass."""
    if blocked.verdict == "not-applicable":
        return blocked
    if gate.hidden and blocked.verdict == "fail":
        return Finding(
            "not-applicable",
            f"only older releases do this, and it does not work on {gate.cli} {gate.version}",
        )
    same_call = (item.scenario, item.operation, item.check.variant) == (gate.scenario, gate.operation, "")
    explains = item.guarantee.role == "explains-control" and same_call and blocked.verdict == "fail"
    if explains and trace and (reason := unmet(item.check.then, trace)):
        return Finding("fail", reason)
    return Finding("untested", f"the control {gate.id} did not pass: {blocked.message}")


def result(item: Item, finding: Finding, trace: Trace | None, settings: Settings) -> Result:
    guarantee = item.guarantee
    return Result(
        id=item.id,
        bridge=item.bridge.name,
        guarantee=guarantee.id,
        scenario=item.scenario,
        operation=item.operation,
        variant=item.check.variant,
        cli=item.cli,
        cli_version=item.version,
        real=settings.real is not None,
        level=guarantee.level,
        claim=guarantee.claim,
        verdict=finding.verdict,
        message=tidy(finding.message, trace) if trace else finding.message,
        summary=guarantee.summary,
        fix=guarantee.fix,
        rerun=rerun_command(item, settings),
        seconds=round(trace.ended - trace.started, 3) if trace else 0,
        evidence=evidence(trace, settings.keep) if trace else None,
    )


def rerun_command(item: Item, settings: Settings) -> str:
    options = ["-k", item.id]
    if settings.real is not None:
        options += ["--real"]
    elif settings.versions.get(item.cli) or len(item.bridge.description.versions.get(item.cli, ())) > 1:
        options += [f"--{item.cli}-version", item.version]
    for option, paths in (("--guarantees", settings.guarantees), ("--scenarios", settings.scenarios)):
        options += [word for path in paths for word in (option, str(path))]
    if item.guarantee.level == "should" and not item.guarantee.claim:
        options += ["--strict"]
    arguments = list(item.bridge.arguments)
    words = options + arguments if "--" in arguments else arguments + options
    return shlex.join(["bridge-conformance", "run", *words])
