"""A bridge's description: how to start it, call it and read its replies."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, field

from bridge_conformance.shipped import Cli
from bridge_conformance.spec.placeholders import names_in
from bridge_conformance.spec.reader import Regex, Spec, Version, matching, placeholders

PLACEHOLDERS = (
    *("prompt", "prompt_file", "out_file", "workspace", "home", "here", "python", "port", "job", "cli"),
    *("model", "effort", "sandbox", "permission_mode", "session", "timeout", "timeout_ms"),
    *("fake.codex", "fake.claude", "drivers"),
)
# Two spellings of one feature.
_FEATURE_OF = {"prompt_file": "prompt", "permission_mode": "sandbox", "timeout_ms": "timeout"}

_PLACEHOLDERS = placeholders(*PLACEHOLDERS)
Template = Annotated[str, _PLACEHOLDERS]
Argv = tuple[Template, ...]
Replies = dict[
    Literal[
        "answer",
        "approve",
        "reject",
        "finding",
        "ratify",
        "veto",
        "approval",
        "rejection",
        "contradiction",
        "ratification",
    ],
    Annotated[str, placeholders("token", "decoy_model", "approve", "reject", "finding", "ratify", "veto")],
]


class Selector(Spec, frozen=True):
    """Picks a value out of a reply. With both `json` and `regex`, the regex reads the field."""

    json: str | None = None
    regex: Regex | None = None
    equals: Any = UNSET
    source: Literal["reply", "stderr", "out_file"] = field(default="reply", name="in")

    def __post_init__(self) -> None:
        if self.json is None and self.regex is None and self.source == "reply":
            raise ValueError("give 'json', 'regex' or 'in'")


class ResultRules(Spec, frozen=True):
    """How a caller tells success from failure, and where the answer and the ids are."""

    ok: Selector | None = None
    failed: Selector | None = None
    answer: Selector | None = None
    session: Selector | None = None
    job: Selector | None = None
    stream: Selector | None = None  # the path of a file that keeps the CLI's output


class Request(Spec, frozen=True):
    """One message to the bridge: a command line, an MCP tool call or an HTTP request."""

    args: tuple[Template, ...] | Annotated[dict[str, Any], _PLACEHOLDERS] | None = None
    command: Argv | None = None
    stdin: Template | None = None
    tool: Template | None = None
    path: Template | None = None
    method: Literal["GET", "POST", "PUT", "DELETE"] = "POST"
    headers: dict[str, Template] = {}


class Poll(Request, frozen=True, kw_only=True):
    """Asks after a started job until `done` holds. The last reply is the operation's reply."""

    done: Selector
    failed: Selector | None = None  # on the reply that said it was done
    then: Request | None = None  # fetches the result, where the status does not hold it
    every: Annotated[float, Meta(gt=0)] = 0.2


class Operation(Request, frozen=True):
    files: dict[Template, Template] = {}
    replies: Replies = {}
    result: ResultRules = ResultRules()
    poll: Poll | None = None
    cancel: Request | None = None


class Requirements(Spec, frozen=True):
    """What must be installed, besides the program that starts the bridge."""

    files: tuple[str, ...] = ()  # or folders, from `here`
    programs: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()  # of the python3 on PATH


class Description(Spec, frozen=True, kw_only=True):
    """A bridge, and the promises that it makes."""

    format: Literal[1] = 1
    name: Annotated[str, matching(r"[^\0-\x1f]+", "is not a name on one line")]
    about: str = ""
    install: str | None = None
    requires: Requirements = Requirements()
    cli: tuple[Cli, ...]
    versions: dict[Cli, tuple[Version, ...]] = {}
    since: dict[Cli, Version] = {}
    mcp: Argv | None = None
    revision: Literal["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"] | None = None
    command: Argv | None = None
    http: Argv | None = None
    env: dict[Annotated[str, matching(r"[^=\0]+", "is not a variable's name")], Template] = {}
    files: dict[Template, Template] = {}
    setup: tuple[Argv, ...] = ()
    claims: tuple[str | dict[str, tuple[str, ...]], ...] = ()
    declares: dict[str, Any] = {}
    models: dict[Cli, str] = {}
    min_timeout: Annotated[int, Meta(ge=1)] | None = 1  # None if it is not known
    patience: Annotated[float, Meta(gt=0)] = 3
    replies: Replies = {}
    operations: dict[str, Operation]
    result: ResultRules = ResultRules()
    guarantees: tuple[str, ...] = ()
    scenarios: tuple[str, ...] = ()
    baseline: str | None = None

    def __post_init__(self) -> None:
        if [self.mcp, self.command, self.http].count(None) != 2:
            raise ValueError("give exactly one of 'mcp', 'command' and 'http'")
        if not (self.launch and self.cli and self.operations):
            raise ValueError(f"none of 'cli', {self.kind!r} and 'operations' may be empty")

    @property
    def kind(self) -> Literal["mcp", "command", "http"]:
        return "mcp" if self.mcp is not None else "http" if self.http is not None else "command"

    @property
    def launch(self) -> tuple[str, ...]:
        return self.mcp or self.command or self.http or ()

    def features(self) -> frozenset[str]:
        """Its kind, and each placeholder that it uses anywhere."""
        used = names_in(msgspec.to_builtins([self.launch, self.env, self.files, self.setup, self.operations]))
        kinds = {self.kind} if self.kind == "command" else {self.kind, "server"}
        return frozenset(_FEATURE_OF.get(name, name) for name in used) | kinds

    def uses(self, placeholder: str, operation: str) -> bool:
        """Whether the placeholder reaches the bridge in a call of this operation."""
        parts = [self.launch, self.env, self.files, self.operations[operation]]
        return placeholder in names_in(msgspec.to_builtins(parts))

    def passes(self, operation: str) -> frozenset[str]:
        """The features that reach the bridge in a call of this operation."""
        return frozenset(_FEATURE_OF.get(name, name) for name in PLACEHOLDERS if self.uses(name, operation))

    def command_line(self, operation: str) -> tuple[str, ...]:
        """The words that start the bridge for this operation."""
        request = self.operations[operation]
        return (*(request.command or self.launch), *(request.args or () if self.kind == "command" else ()))

    def claimed(self) -> dict[str, tuple[str, ...]]:
        """Each claim, with the operations that it covers."""
        claimed: dict[str, tuple[str, ...]] = {}
        for claim in self.claims:
            claimed |= {claim: tuple(self.operations)} if isinstance(claim, str) else claim
        return claimed

    def rules(self, operation: str) -> ResultRules:
        """The operation's own rules over the bridge's. `ok` and `failed` are replaced together."""
        own, shared = self.operations[operation].result, self.result
        outcome = own if own.ok or own.failed else shared
        return ResultRules(
            ok=outcome.ok,
            failed=outcome.failed,
            answer=own.answer or shared.answer,
            session=own.session or shared.session,
            job=own.job or shared.job,
            stream=own.stream or shared.stream,
        )

    def misfit(self, request: Request) -> str | None:
        """Why a request does not suit this kind of bridge."""
        own_keys = {"mcp": ("tool",), "http": ("path", "headers"), "command": ("command", "stdin")}
        for kind, keys in own_keys.items():
            for key in keys:
                if kind != self.kind and getattr(request, key):
                    return f"{key!r} belongs to {kind} bridges, and this one is {self.kind}"
        if self.kind == "command":
            return "'args' must be a list for a command" if isinstance(request.args, dict) else None
        if isinstance(request.args, tuple):
            return f"'args' must be a mapping for {self.kind}"
        required = own_keys[self.kind][0]
        return None if getattr(request, required) else f"the key {required!r} is missing"
