"""Guesses from an MCP server's tool list what its tools and their arguments are for."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bridge_conformance.drivers.jsonrpc import as_mapping
from bridge_conformance.shipped import CLIS, Cli

# The names that an argument in each role goes by, in snake case, the likeliest first.
ROLES = {
    "prompt": (
        r"(user_|initial_|task_)?prompt",
        r"question|task|task_description|instructions?|message|query|request|goal",
        r"input|text|content|code|topic|problem",
    ),
    "workspace": (
        r"cwd|cd|work(ing)?_?(dir|directory|folder)",
        r"(workspace|project|repo|repository|working)(_(dir|directory|path|root|folder))?|dir|directory|folder",
    ),
    "model": (r"((codex|claude)_)?model(_name|_id)?",),
    "effort": (r"(model_)?(reasoning_)?effort(_level)?|reasoning(_level)?",),
    "sandbox": (r"sandbox(_mode|_policy|_level)?", r"permission_mode", r"mode|access|permissions?"),
    "timeout": (r"timeout(_?(s|sec|secs|seconds|ms|millis|milliseconds))?",),
    "session": (
        r"(resume_)?((codex|claude)_)?(session|thread|conversation|continuation)(_id)?|resume(_id)?",
    ),
    "job": (r"(job|task|run|process|execution|request|agent)_?id|job|pid|id", r"(session|thread)_id"),
}
# Words in a tool's name. No trial call goes to a tool that may do more than run the CLI.
_ACTS = {
    *("delete", "remove", "rm", "clear", "clean", "cleanup", "purge", "drop", "reset", "destroy", "wipe"),
    *("commit", "push", "merge", "publish", "deploy", "release", "post", "upload", "email", "notify"),
    *("install", "uninstall", "update", "upgrade", "login", "logout", "set", "save", "store", "configure"),
    *("github", "gitlab", "pr", "issue", "comment", "slack", "shell", "bash", "sql"),
}
_STOPS = {"cancel", "kill", "stop", "abort", "interrupt", "terminate"}
_POLLS = ("result", "check", "status", "poll", "wait", "output", "get")
_ASKS = {"ask", "delegate", "consult", "chat", "query", "prompt", "exec", "execute", "run", "spawn", "agent"}
_WORKS = {"ask", "chat", "consult", "review", "explain", "analyze", "analyse"}
_RESUMES = {"reply", "resume", "continue", "followup", "follow"}
_LATER = {"start", "async", "background", "job", "parallel", "batch"}
_UNRELATED = {"ping", "echo", "help", "list", "search", "version", "history"}
MAX_TRIED = 3


def snake(name: str) -> str:
    return "_".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)).lower()


@dataclass(frozen=True)
class Parameter:
    name: str
    required: bool
    schema: Mapping[str, Any]

    @property
    def choices(self) -> list[Any]:
        return [self.schema["const"]] if "const" in self.schema else _list(self.schema.get("enum"))

    @property
    def harmless_choices(self) -> list[Any]:
        """An `action` argument may hold several tools in one. Those that ask or read come first."""
        words = [(choice, set(snake(str(choice)).split("_"))) for choice in self.choices]
        harmless = [(choice, said) for choice, said in words if not said & (_ACTS | _STOPS)]
        return [choice for choice, said in sorted(harmless, key=lambda pair: not pair[1] & {*_ASKS, "read"})]

    @property
    def about(self) -> str:
        return str(self.schema.get("description", ""))

    def takes(self, *kinds: str) -> bool:
        declared = self.schema.get("type", "string")
        return any(kind in kinds for kind in _list(declared) or [declared])


@dataclass(frozen=True)
class Tool:
    name: str
    about: str
    parameters: tuple[Parameter, ...]
    wrapper: str | None  # the one argument that holds all the others, if there is one

    @property
    def words(self) -> set[str]:
        return set(snake(self.name).split("_"))

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(p.name for p in self.parameters if p.required)})"

    def parameter(self, role: str) -> Parameter | None:
        kinds = {"timeout": ("integer", "number"), "job": ("string", "integer", "number")}
        fitting = [p for p in self.parameters if p.takes(*kinds.get(role, ("string",)))]
        if role == "prompt":
            fitting = [p for p in fitting if not p.choices]
        named = (p for names in ROLES[role] for p in fitting if re.fullmatch(names, snake(p.name)))
        return next(named, None)

    @property
    def cli_parameter(self) -> Parameter | None:
        """The argument that chooses among CLIs."""
        return next((p for p in self.parameters if any(cli in p.choices for cli in CLIS)), None)

    @property
    def clis(self) -> list[Cli]:
        """The CLIs that it offers or else speaks of, in that order."""
        if chooser := self.cli_parameter:
            return [cli for cli in CLIS if cli in chooser.choices]
        about = self.about.lower()
        return [cli for cli in CLIS if cli in self.name.lower()] or sorted(
            (cli for cli in CLIS if cli in about), key=about.find
        )

    @property
    def is_harmless(self) -> bool:
        return not self.words & (_ACTS | _STOPS)

    def wrapped(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {self.wrapper: arguments} if self.wrapper else arguments


def read_tools(listing: Mapping[str, Mapping[str, Any]]) -> list[Tool]:
    tools = []
    for name, entry in listing.items():
        root = as_mapping(entry.get("inputSchema"))
        parameters, wrapper = _parameters(root, root), None
        if len(parameters) == 1 and (inner := _parameters(parameters[0].schema, root)):
            parameters, wrapper = inner, parameters[0].name
        tools.append(Tool(name, str(entry.get("description", "")), parameters, wrapper))
    return tools


def asking_tools(tools: Iterable[Tool], server_name: str) -> list[Tool]:
    """Those that say they put a prompt to a CLI, the likeliest first."""

    def needs_session(tool: Tool) -> bool:
        return bool(tool.words & _RESUMES) or bool((p := tool.parameter("session")) and p.required)

    def names_cli(tool: Tool) -> bool:
        return tool.cli_parameter is not None or any(cli in tool.name.lower() for cli in CLIS)

    def likelihood(tool: Tool) -> tuple[object, ...]:
        prompt = tool.parameter("prompt")
        plain_name = tool.words - _ASKS - {*CLIS, "to", "code", "cli", "task"}
        return (
            not needs_session(tool),
            names_cli(tool) or (bool(tool.clis) and not plain_name),
            not tool.words & _LATER,
            not plain_name,
            bool(tool.words & _ASKS),
            prompt is not None and "prompt" in prompt.name.lower(),
            -sum(p.required for p in tool.parameters),
        )

    def has_evidence(tool: Tool) -> bool:
        """`run(code)` or `query(query)` alone could be anything, and many tools name Claude as their user."""
        prompt = tool.parameter("prompt")
        if prompt is None or not tool.is_harmless or tool.words & _UNRELATED:
            return False
        is_plain = re.search("prompt|question|task", prompt.name.lower()) is not None
        in_a_bridge = any(cli in server_name.lower() for cli in CLIS)
        return (
            names_cli(tool)
            or re.search(r"(?i)\bcodex\b|\bclaude(\W+code)?\W+(cli|-p|p\b|agent)", tool.about) is not None
            or (is_plain and bool(tool.clis or tool.words & _ASKS))
            or (in_a_bridge and (is_plain or bool(tool.words & _WORKS)))
        )

    fitting = filter(has_evidence, tools)
    ranked = sorted(fitting, key=likelihood, reverse=True)
    # Once the best guess has proved wrong, only a tool's own name is evidence enough.
    return ranked[:1] + [tool for tool in ranked[1:] if names_cli(tool)]


def for_cli(tools: Iterable[Tool], cli: Cli) -> list[Tool]:
    """Without those that are named after another CLI."""
    others = [other for other in CLIS if other != cli]
    return [t for t in tools if cli in t.name.lower() or not any(o in t.name.lower() for o in others)]


def resuming_tools(tools: Iterable[Tool], asking: Tool) -> list[Tool]:
    fitting = [t for t in tools if t.is_harmless and t.parameter("prompt") and t.parameter("session")]
    return [t for t in fitting if t.words & _RESUMES][:1] + [t for t in fitting if t is asking]


def polling_tools(tools: Iterable[Tool]) -> list[Tool]:
    fitting = [t for t in tools if t.is_harmless and _takes_only_a_job(t)]
    return list({t.name: t for word in _POLLS for t in fitting if word in t.words}.values())[:MAX_TRIED]


def cancelling_tool(tools: Iterable[Tool]) -> Tool | None:
    fitting = (
        t for t in tools if t.words & _STOPS and not t.words & {*_ACTS, "all"} and _takes_only_a_job(t)
    )
    return next(fitting, None)


def _takes_only_a_job(tool: Tool) -> bool:
    job = tool.parameter("job")
    return job is not None and all(p is job for p in tool.parameters if p.required)


def _parameters(schema: Mapping[str, Any], root: Mapping[str, Any]) -> tuple[Parameter, ...]:
    required = _list(schema.get("required"))
    properties = as_mapping(schema.get("properties")).items()
    return tuple(Parameter(name, name in required, _flattened(value, root)) for name, value in properties)


def _flattened(value: object, root: Mapping[str, Any], depth: int = 4) -> dict[str, Any]:
    """A schema with what it refers to, or its first alternative that is not null, merged in."""
    schema = as_mapping(value)
    members = (m for key in ("anyOf", "oneOf", "allOf") for m in _list(schema.get(key)))
    inner: object = next((m for m in members if as_mapping(m).get("type") != "null"), None)
    if isinstance(reference := schema.get("$ref"), str):
        inner = root
        for key in reference.split("/")[1:]:
            inner = as_mapping(inner).get(key)
    return (_flattened(inner, root, depth - 1) if inner and depth else {}) | schema


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
