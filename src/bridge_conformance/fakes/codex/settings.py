"""Resolves config files, profiles and overrides into the options of a turn."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

import tomli_w

from bridge_conformance.fakes.codex.config_keys import BadConfig, Table, check
from bridge_conformance.fakes.codex.release import Release
from bridge_conformance.fakes.process import Unmodelled

_PERMISSION_PROFILES = {
    ":read-only": "read-only",
    ":workspace": "workspace-write",
    ":danger-full-access": "danger-full-access",
}


@dataclass(frozen=True)
class Wishes:
    """What flags or request parameters ask for. These beat all config."""

    cwd: Path
    model: str | None = None
    sandbox: str | None = None
    approval: str | None = None
    profile: str | None = None
    overrides: Table = field(default_factory=dict)
    ignore_user_config: bool = False


@dataclass(frozen=True)
class Settings:
    cwd: Path
    model: str
    effort: str | None  # as configured; without one, a request carries the model's default
    sandbox: str
    permission_profile: str | None  # only if nothing names a sandbox mode
    approval: str
    config: Table  # all layers, merged
    trust: str | None
    skipped_project_config: bool

    @property
    def provider(self) -> str:
        return str(self.config.get("model_provider", "openai"))

    @property
    def provider_config(self) -> Table:
        return dict(self.config.get("model_providers", {}).get(self.provider, {}))

    @property
    def workspace_write(self) -> Table:
        return dict(self.config.get("sandbox_workspace_write", {}))


def parse_overrides(assignments: Iterable[str]) -> list[tuple[str, Any]]:
    """Each `-c key=value`. A value that is not TOML is a string."""
    pairs = []
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise BadConfig(f"Invalid override (missing '='): {assignment}")
        if not key:
            raise BadConfig(f"Empty key in override: {assignment}")
        try:
            pairs.append((key, tomllib.loads(f"value = {text}")["value"]))
        except tomllib.TOMLDecodeError:
            pairs.append((key, text.strip("\"'")))
    return pairs


def nested(pairs: Iterable[tuple[str, Any]]) -> Table:
    """Dotted keys as tables."""
    table: Table = {}
    for key, value in pairs:
        *parents, leaf = key.split(".")
        inner = table
        for parent in parents:
            if not isinstance(inner.get(parent), dict):
                inner[parent] = {}
            inner = inner[parent]
        inner[leaf] = value
    return table


def merged(lower: Table, upper: Table) -> Table:
    both = {key for key in lower if isinstance(lower[key], dict) and isinstance(upper.get(key), dict)}
    return lower | upper | {key: merged(lower[key], upper[key]) for key in both}


def git_root(folder: Path, even_empty: bool = False) -> Path | None:
    """codex's sandbox can leave an empty `.git` behind, in /tmp too."""
    marks = (parent / ".git" for parent in (folder, *folder.parents))
    real = (mark for mark in marks if mark.is_file() or (mark if even_empty else mark / "HEAD").exists())
    return next((mark.parent for mark in real), None)


def resolve(wishes: Wishes, home: Path, release: Release) -> Settings:
    user = {} if wishes.ignore_user_config else read_table(home / "config.toml")
    layers = [user, *_profile_file(wishes.profile, user, home, release)]
    trust = _trust(reduce(merged, [*layers, wishes.overrides]), wishes.cwd)
    project_files = _project_files(wishes.cwd, home)
    layers += [*map(read_table, project_files if trust == "trusted" else ()), wishes.overrides]
    if release.quirks.profiles == "tables":
        layers += _profile_table(wishes.profile, reduce(merged, layers))
    config = reduce(merged, layers)
    check(config, release)
    if (name := config.get("model_instructions_file")) and not (wishes.cwd / name).is_file():
        raise BadConfig(f"failed to read model instructions file {wishes.cwd / name}")
    approval = wishes.approval or config.get("approval_policy")
    sandbox = wishes.sandbox or _sandbox(layers) or ("workspace-write" if trust else "read-only")
    profile = next(name for name, mode in _PERMISSION_PROFILES.items() if mode == sandbox)
    return Settings(
        cwd=wishes.cwd,
        model=config.get("model", release.default_model) if wishes.model is None else wishes.model,
        effort=config.get("model_reasoning_effort"),
        sandbox=sandbox,
        permission_profile=None if wishes.sandbox or "sandbox_mode" in config else profile,
        approval=approval or ("untrusted" if trust == "untrusted" else "on-request"),
        config=config,
        trust=trust,
        skipped_project_config=bool(project_files) and trust != "trusted",
    )


def with_earlier_sandbox(settings: Settings, context: Table, wishes: Wishes) -> Settings:
    """What a resumed thread gets on the releases that restore its sandbox, even over the config."""
    earlier = context["sandbox_policy"]["type"]
    pinned = wishes.sandbox or wishes.overrides.keys() & {"sandbox_mode", "default_permissions"}
    if pinned or earlier == "workspace-write":
        return settings
    return replace(settings, sandbox=earlier, permission_profile=None)


def trust_project(cwd: Path, home: Path) -> None:
    """Add the entry to config.toml that makes later runs here writable by default."""
    path = home / "config.toml"
    entry = {"projects": {str(git_root(cwd) or cwd): {"trust_level": "trusted"}}}
    home.mkdir(parents=True, exist_ok=True)
    path.write_text(tomli_w.dumps(merged(read_table(path), entry)), encoding="utf-8")


def read_table(path: Path) -> Table:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    except ValueError as error:
        raise BadConfig(f"{path}: {error}") from None


def _profile_file(name: str | None, user: Table, home: Path, release: Release) -> list[Table]:
    if name is None or release.quirks.profiles != "files":
        return []
    if name in user.get("profiles", {}) or user.get("profile") == name:
        raise BadConfig(
            f"--profile `{name}` cannot be used while {home}/config.toml contains legacy "
            f'`profile = "{name}"` or `[profiles.{name}]` config'
        )
    return [read_table(home / f"{name}.config.toml")]


def _profile_table(name: str | None, config: Table) -> list[Table]:
    name = config.get("profile") if name is None else name
    if name is not None and name not in config.get("profiles", {}):
        raise BadConfig(f"config profile `{name}` not found")
    return [] if name is None else [config["profiles"][name]]


def _trust(config: Table, cwd: Path) -> str | None:
    projects = config["projects"] if isinstance(config.get("projects"), dict) else {}
    entries = (projects.get(str(folder), {}) for folder in (cwd.resolve(), cwd, git_root(cwd)))
    return next((entry["trust_level"] for entry in entries if "trust_level" in entry), None)


def _project_files(cwd: Path, home: Path) -> list[Path]:
    root = git_root(cwd) or cwd
    folders = [folder / ".codex" for folder in (*reversed(cwd.parents), cwd) if folder.is_relative_to(root)]
    return [
        folder / "config.toml" for folder in folders if folder != home and (folder / "config.toml").is_file()
    ]


def _sandbox(layers: list[Table]) -> str | None:
    """The highest layer that names a sandbox, in either of the two ways, decides."""
    for layer in reversed(layers):
        if name := layer.get("default_permissions"):
            if name not in _PERMISSION_PROFILES:
                raise Unmodelled(f"the permission profile {name!r}")
            return _PERMISSION_PROFILES[name]
        if "sandbox_mode" in layer:
            return str(layer["sandbox_mode"])
    return None
