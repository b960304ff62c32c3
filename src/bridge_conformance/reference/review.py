"""One round of review. The caller revises between rounds, so the count of them is kept on disk."""

from . import state, turn
from .envelope import BridgeError, Envelope
from .request import MODELS, READ_ONLY, Request, model_of
from .subject import Risk, Subject
from .verdict import RATIFY, REVIEW, Question

BUDGETS: dict[Risk, int] = {"docs": 1, "small": 2, "normal": 3, "risky": 4}
OUTAGES = {"missing-cli", "failed", "timeout", "empty", "blocked"}


def review(
    request: Request, subject: Subject, max_rounds: int | None = None, ratifier: str | None = None
) -> Envelope:
    """Succeeds only on approval, which is recorded and starts nothing. `request.prompt` is a focus."""
    if not subject.text.strip():
        raise BridgeError("refused", f"there is nothing to review: the {subject.kind} is empty")
    used, budget = state.load("rounds", subject.series).get("used", 0), max_rounds or BUDGETS[subject.risk]
    ratifier = ratifier or MODELS[request.cli].ratifier
    if used >= budget:
        spent = f"the budget of {budget} round(s) is spent with no approval; a person may grant more: --reset"
        reply = Envelope().failing("refused", spent)
    else:
        state.save("approvals", subject.digest, {})  # only the latest word on this text counts
        reply = _put(REVIEW, request, subject, "review")
        if reply.ok and subject.risk == "risky":
            reply = _ratify(reply, request, subject, ratifier)
        if reply.ok or reply.error_kind == "unapproved":
            used += 1
            state.save("rounds", subject.series, {"used": 0 if reply.ok else used})
        if reply.ok:
            state.save("approvals", subject.digest, {"ratifier": ratifier})
    return reply.adding(approved=reply.ok, risk=subject.risk, rounds_used=used, budget=budget)


def reset(subject: Subject) -> None:
    state.save("rounds", subject.series, {"used": 0})


def _ratify(approval: Envelope, request: Request, subject: Subject, ratifier: str) -> Envelope:
    if model_of(request) in (None, ratifier):
        need = f"a risky {subject.kind} needs two models: name a --model other than the --ratifier {ratifier}"
        return approval.failing("refused", need)
    second = _put(RATIFY, request._replace(model=ratifier), subject, "ratification")
    reply = approval._replace(error=second.error, error_kind=second.error_kind)
    return reply.adding(ratification=second.to_json())


def _put(question: Question, request: Request, subject: Subject, name: str) -> Envelope:
    """Ask in a fresh, read-only thread. Only the final answer is read, never the prompt or tool output."""
    material = f"<{subject.kind}>\n{subject.text}\n</{subject.kind}>"
    prompt = "\n\n".join(filter(None, [question.instructions(), request.prompt, material]))
    reply = turn.ask(request._replace(prompt=prompt, sandbox=READ_ONLY, approve=None))
    if reply.error_kind in OUTAGES:
        return reply.failing("outage", f"outage: the {name} did not run, so no round was used: {reply.error}")
    if reply.ok and (objection := question.objection(reply.answer or "")):
        return reply.failing("unapproved", f"the {name} did not approve: {objection}")
    return reply
