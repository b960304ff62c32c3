"""A Stop hook for Claude Code: review the changes before claude may stop."""

from . import state, subject
from .envelope import Json
from .request import Request, workspace
from .review import review


def decide(event: Json, request: Request, base: str, max_rounds: int | None, ratifier: str | None) -> Json:
    """The hook's output. An empty one lets claude stop."""
    if event.get("stop_hook_active"):  # claude is only going on because a hook blocked it
        return {}
    folder = workspace(request.cwd or event.get("cwd"))
    changes = subject.diff(base, folder)
    if not changes.text or state.load("approvals", changes.digest):
        return {}
    reply = review(request._replace(cwd=str(folder)), changes, max_rounds, ratifier)
    if reply.ok:
        return {}
    if reply.error_kind == "refused":  # such as a spent budget, which only a person can mend
        return {"systemMessage": f"The changes are not approved: {reply.error}"}
    ratification = reply.details.get("ratification", {}).get("answer")
    return {
        "decision": "block",
        "reason": "\n\n".join(filter(None, [reply.error, reply.answer, ratification])),
    }
