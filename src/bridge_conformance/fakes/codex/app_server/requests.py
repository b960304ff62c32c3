"""The parameters of the requests that the fake answers. Like the release, it ignores other fields."""

from typing import Any

import msgspec

from bridge_conformance.fakes.codex import review
from bridge_conformance.fakes.codex.rpc import Json, Misshapen, Refused, check_variant

SANDBOX_POLICIES = {
    "dangerFullAccess": "danger-full-access",
    "readOnly": "read-only",
    "workspaceWrite": "workspace-write",
}


class Params(msgspec.Struct, rename="camel", kw_only=True):
    pass


class Client(Params, kw_only=True):
    name: str
    version: str


class Capabilities(Params, kw_only=True):
    experimental_api: bool = False
    opt_out_notification_methods: list[str] | None = None


class Initialize(Params, kw_only=True):
    client_info: Client
    capabilities: Capabilities | None = None


class Options(Params, kw_only=True):
    model: str | None = None
    cwd: str | None = None
    approval_policy: str | Json | None = None
    approvals_reviewer: str | None = None
    permissions: Any = None


class ThreadStart(Options, kw_only=True):
    sandbox: str | None = None
    config: Json | None = None
    model_provider: str | None = None
    ephemeral: bool | None = None


class OfThread(Params, kw_only=True):
    thread_id: str


class ThreadResume(ThreadStart, kw_only=True):
    thread_id: str
    exclude_turns: bool = False


class ThreadRead(OfThread, kw_only=True):
    include_turns: bool = False


class ThreadName(OfThread, kw_only=True):
    name: str


class Page(Params, kw_only=True):
    cursor: str | None = None
    limit: int | None = None


class ThreadList(Page, kw_only=True):
    cwd: str | list[str] | None = None
    search_term: str | None = None
    source_kinds: list[str] | None = None


class ModelList(Page, kw_only=True):
    include_hidden: bool | None = None


class ConfigRead(Params, kw_only=True):
    cwd: str | None = None
    include_layers: bool = False


class TurnStart(Options, kw_only=True):
    thread_id: str
    input: list[Json]
    effort: str | None = None
    sandbox_policy: Json | None = None

    def content(self) -> list[Json]:
        for part in self.input:
            if "type" not in part or (part["type"] == "text" and not isinstance(part.get("text"), str)):
                raise Misshapen(f"missing field `{'text' if 'type' in part else 'type'}`")
            check_variant(part["type"], ("text", "image", "localImage", "skill", "mention"))
        return [text_part(part["text"]) if part["type"] == "text" else part for part in self.input]


class TurnInterrupt(OfThread, kw_only=True):
    turn_id: str


class ReviewStart(OfThread, kw_only=True):
    target: Json
    delivery: str | None = None

    def reviewed(self) -> review.Target:
        check_variant(self.target.get("type"), ("uncommittedChanges", "baseBranch", "commit", "custom"))
        match self.target:
            case {"type": "uncommittedChanges"}:
                return review.uncommitted()
            case {"type": "baseBranch", "branch": str(branch)}:
                return review.against(_not_empty("branch", branch))
            case {"type": "commit", "sha": str(sha)}:
                return review.commit(_not_empty("sha", sha), self.target.get("title"))
            case {"type": "custom", "instructions": str(instructions)}:
                return review.custom(_not_empty("instructions", instructions))
        raise Misshapen("missing field in `target`")


def text_part(text: str) -> Json:
    return {"type": "text", "text": text, "text_elements": []}


def _not_empty(name: str, value: str) -> str:
    if not value.strip():
        raise Refused(f"{name} must not be empty")
    return value.strip()
