"""Reads and merges claude's settings files, and finds the login."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.process import Rejected
from bridge_conformance.fakes.records import Call
from bridge_conformance.fakes.stage import Stage, is_users_own
from bridge_conformance.shipped import HOME_VARIABLES

SCOPES = ("user", "project", "local")
STORED_KEY = "/login managed key"
_Mode = Literal["acceptEdits", "auto", "bypassPermissions", "default", "manual", "dontAsk", "plan"]


class _Permissions(Struct, rename="camel"):
    allow: tuple[Any, ...] = ()
    deny: tuple[Any, ...] = ()
    ask: tuple[Any, ...] = ()
    default_mode: _Mode = "default"
    additional_directories: tuple[str, ...] = ()


class _Types(Struct, rename="camel"):
    """The keys whose types are checked. One of the wrong type makes claude drop the whole source."""

    model: str = ""
    permissions: _Permissions | UnsetType = UNSET
    env: Json = {}
    enabled_plugins: dict[str, bool | list[str]] = {}
    cleanup_period_days: int = 30
    api_key_helper: str = ""
    output_style: str = ""
    disable_all_hooks: bool = False
    include_co_authored_by: bool = True
    always_thinking_enabled: bool = True
    enable_all_project_mcp_servers: bool = False
    verbose: bool = False


@dataclass(frozen=True)
class Home:
    """Where one call keeps its config and state."""

    folder: Path
    state_file: Path
    cwd: Path

    @classmethod
    def of(cls, call: Call, stage: Stage) -> "Home":
        folder = stage.cli_home(call)
        beside = not call.env.get(HOME_VARIABLES["claude"])
        return cls(folder, (folder.parent if beside else folder) / ".claude.json", Path(call.cwd))

    def settings_file(self, scope: str) -> Path:
        project = self.cwd / ".claude"
        name = "settings.local.json" if scope == "local" else "settings.json"
        # A bridge that runs in the user's real home must not reach the settings there as a project's.
        return (self.folder if scope == "user" or is_users_own(project) else project) / name


@dataclass
class Settings:
    state: Json  # .claude.json
    env: dict[str, str]
    bare: bool
    values: Json = field(default_factory=dict)
    user_effort: object = None  # kept apart from `values`, since only some models heed it
    problems: list[str] = field(default_factory=list)  # one for each source that was dropped
    ignored_allows: dict[str, int] = field(default_factory=dict)  # by file of an untrusted project

    @property
    def permissions(self) -> Json:
        return dict(self.values.get("permissions", {}))

    @property
    def plugins(self) -> dict[str, bool]:
        return {name: bool(on) for name, on in self.values.get("enabledPlugins", {}).items()}

    @property
    def key_source(self) -> str | None:
        if self.env.get("ANTHROPIC_API_KEY"):
            return "ANTHROPIC_API_KEY"
        if self.values.get("apiKeyHelper"):
            return "apiKeyHelper"
        return STORED_KEY if self.state.get("primaryApiKey") and not self.bare else None

    @property
    def token_source(self) -> str | None:
        names = ("ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN")
        return next((name for name in names if self.env.get(name) and not self.bare), None)

    @property
    def logged_in(self) -> bool:
        return bool(self.key_source or self.token_source)

    def trusts(self, folder: Path) -> bool:
        projects = self.state.get("projects", {})
        return any(projects.get(str(p), {}).get("hasTrustDialogAccepted") for p in (folder, *folder.parents))


def load(home: Home, args: Arguments, env: dict[str, str]) -> Settings:
    settings = Settings(read_object(home.state_file), env, "--bare" in args)
    flagged = _flagged(home, args.one("--settings"))
    files = [(scope, home.settings_file(scope)) for scope in _scopes(args.one("--setting-sources"))]
    sources = [(scope, str(path), path.read_bytes()) for scope, path in files if path.is_file()]
    for scope, name, text in [*sources, *flagged]:
        try:
            values = json.loads(text if text.strip() else "{}")
            msgspec.convert(values, _Types)
        except (ValueError, RecursionError) as problem:
            typed = isinstance(problem, msgspec.ValidationError)
            settings.problems.append(f"{name}: {problem if typed else 'Invalid or malformed JSON'}")
            continue
        untrusted = scope == "project" and not settings.trusts(home.cwd)
        if untrusted and (allowed := values.get("permissions", {}).pop("allow", None)):
            settings.ignored_allows[".claude/settings.json"] = len(allowed)
        if scope == "user":
            settings.user_effort = values.pop("effortLevel", None)
        settings.values = _merged(settings.values, values)
    added = settings.state.get("env", {}) | settings.values.get("env", {})
    settings.env = env | {name: str(value) for name, value in added.items()}
    return settings


def read_object(path: Path) -> Json:
    """A JSON file's object; empty if there is none."""
    try:
        value = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return value if isinstance(value, dict) else {}


def write_object(path: Path, value: Json) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=2) + "\n")


def _scopes(wish: str | None) -> list[str]:
    named = SCOPES if wish is None else [word.strip() for word in wish.split(",") if wish]
    for name in named:
        if name not in SCOPES:
            problem = f"Invalid setting source: {name}. Valid options are: {', '.join(SCOPES)}"
            raise Rejected(1, f"Error processing --setting-sources: {problem}\n")
    return [scope for scope in SCOPES if scope in named]


def _flagged(home: Home, value: str | None) -> list[tuple[str, str, bytes]]:
    """Only the last `--settings` counts."""
    if not value:
        return []
    if value.strip().startswith("{") and value.strip().endswith("}"):
        try:
            json.loads(value)
        except ValueError:
            raise Rejected(1, "Error: Invalid JSON provided to --settings\n") from None
        return [("flag", "--settings", value.encode(errors="replace"))]
    try:
        return [("flag", str(home.cwd / value), (home.cwd / value).read_bytes())]
    except OSError:
        raise Rejected(1, f"Error: Settings file not found: {home.cwd / value}\n") from None


def _merged(lower: Any, higher: Any) -> Any:
    if isinstance(lower, dict) and isinstance(higher, dict):
        return lower | {key: _merged(lower.get(key), value) for key, value in higher.items()}
    if isinstance(lower, list) and isinstance(higher, list):
        return lower + [entry for entry in higher if entry not in lower]
    return higher
