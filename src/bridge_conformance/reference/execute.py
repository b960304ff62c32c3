"""Carry out an approved plan with parallel workers."""

import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from . import state, subject, turn
from .envelope import BridgeError, Envelope
from .request import MODELS, WORKSPACE_WRITE, Request, workspace

PARALLEL = 3
TASK = re.compile(r"[-*] \[(?P<tier>[a-z]{2,})\] +(?P<text>\S.*)")
BRIEF = (
    "Do this one task from the plan below. Others may be doing other tasks in the same folder, "
    "so leave those alone. Do not commit. End by saying what you changed.\n\n"
    "<task>\n{task}\n</task>\n\n<plan>\n{plan}\n</plan>"
)
# For claude; codex's sandbox protects .git by itself.
NO_COMMITS = ("Bash(git commit:*)", "Bash(git * commit *)", "Bash(git push:*)", "Bash(git * push *)")


class Task(NamedTuple):
    model: str
    text: str


def execute(request: Request, path: str, go: bool, tiers: Mapping[str, str], parallel: int) -> Envelope:
    folder = workspace(request.cwd)
    plan = subject.plan(path, folder)  # read once: what is checked is what the workers get
    approval = state.load("approvals", plan.digest)
    if not approval:
        raise BridgeError("refused", f"{path} is not approved as it now stands; run `review --plan` on it")
    if not go:
        raise BridgeError("refused", f"{path} is approved, but nothing is written without an explicit --go")
    stages = read_stages(plan.text, path, _models(request, tiers, approval["ratifier"]))

    def work(task: Task) -> Envelope:
        prompt = BRIEF.format(task=task.text, plan=plan.text)
        worker = request._replace(prompt=prompt, model=task.model, sandbox=WORKSPACE_WRITE)
        return turn.ask(worker._replace(deny_rules=NO_COMMITS)).adding(task=task.text)

    def head() -> str:
        return subject.git(folder, "rev-parse", "--verify", "--quiet", "HEAD", allow=1)

    before, replies = head(), list[Envelope]()
    with ThreadPoolExecutor(parallel) as pool:
        for stage in stages:
            if all(reply.ok for reply in replies):
                replies += pool.map(work, stage)
    reply = _summary(replies, planned=sum(map(len, stages)))
    return reply if head() == before else reply.failing("failed", "HEAD moved while the workers ran")


def read_stages(plan: str, path: str, models: Mapping[str, str]) -> list[list[Task]]:
    """Tasks are lines such as `- [light] Fix the typo`. Those under one heading run at the same time."""
    stages: list[list[Task]] = [[]]
    fenced = False
    for number, line in enumerate(plan.split("\n"), start=1):
        fenced ^= line.startswith("```")
        if fenced:
            continue
        if line.startswith("#"):
            stages.append([])
        elif task := TASK.match(line):
            if task["tier"] not in models:
                raise BridgeError("usage", f"{path}:{number}: the tier must be one of {', '.join(models)}")
            stages[-1].append(Task(models[task["tier"]], task["text"].strip()))
    return [stage for stage in stages if stage] or [[Task(models["standard"], "The whole plan.")]]


def _models(request: Request, overrides: Mapping[str, str], ratifier: str) -> dict[str, str]:
    defaults = MODELS[request.cli]
    models = {
        tier: model if request.model is None else request.model for tier, model in defaults.tiers.items()
    }
    models.update(overrides)
    for tier, model in models.items():
        if not model or request.user_model:
            raise BridgeError("refused", f"workers write, so the {tier} tier needs a model")
        if model in (ratifier, defaults.ratifier):
            raise BridgeError("refused", f"{model} ratifies plans, so it is never allowed to write")
    return models


def _summary(replies: list[Envelope], planned: int) -> Envelope:
    answer = "\n\n".join(f"{reply.details['task']}\n{reply.answer or reply.error}" for reply in replies)
    summary = Envelope(answer).adding(workers=[reply.to_json() for reply in replies])
    failed = [reply for reply in replies if not reply.ok]
    if not failed:
        return summary
    tally = f"{len(failed)} of {planned} task(s) failed and {planned - len(replies)} did not start"
    return summary.failing(failed[0].error_kind or "failed", f"{tally}: {failed[0].error}")
