"""Drafts a release's data by asking an installed codex about itself."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import structs

from bridge_conformance.fakes.codex.release import Command, Flag, Model, load_release
from bridge_conformance.shipped import choose_releases

_COMMANDS = (
    *("", "exec", "exec resume", "exec review", "review"),
    *("login", "login status", "logout", "mcp", "app-server", "mcp-server"),
)
# What neither the help nor the completions tell. A name is kept only if the release takes it.
_ALIASES = {
    "--dangerously-bypass-approvals-and-sandbox": "--yolo",
    "--json": "--experimental-json",
    "--approve-for-me": "--not-so-yolo",
}
_FORMER_FEATURES = "web_search collab connectors memory_tool codex_hooks experimental_use_unified_exec_tool"
_REQUIRES = {"--title": "--commit"}
_EXCLUDE_PROMPT = ("--uncommitted", "--base", "--commit")
_COMPLETION = re.compile(
    r"'(?:\((?P<conflicts>[^)]*)\))?(?P<repeats>\*)?(?P<name>--[\w-]+)=?\[.*\]"
    r"(?::(?P<optional>:)?(?P<value>[^:]*):(?P<action>.*))?' \\$",
    re.DOTALL,
)


@dataclass(frozen=True)
class _Codex:
    executable: Path
    home: str

    def start(self, *argv: str) -> subprocess.Popen[str]:
        env = {"PATH": os.environ.get("PATH", os.defpath), "HOME": self.home, "CODEX_HOME": self.home}
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        return subprocess.Popen(
            [self.executable, *argv], env=env, cwd=self.home, text=True, stderr=subprocess.DEVNULL, **pipes
        )

    def says(self, *argv: str) -> str:
        return self.start(*argv).communicate()[0]


def draft(executable: Path) -> str:
    """Grammar, models, features and config keys are read; the rest is the nearest shipped release's."""
    with tempfile.TemporaryDirectory(prefix="bridge-conformance-") as home:
        codex = _Codex(executable, home)
        version = codex.says("--version").split()[-1]
        release = structs.replace(
            load_release(choose_releases("codex", None, version)[0]),
            version=version,
            models=_models(codex),
            features=_features(codex),
            config_keys=frozenset(_ask(codex, "config/read")["result"]["config"]),
            methods=tuple(re.findall("`(.*?)`", _ask(codex, "?")["error"]["message"])[1:]),
            experimental=_schema_names(codex, "--experimental") - _schema_names(codex),
            commands=_commands(codex),
        )
    data = msgspec.json.decode(msgspec.json.encode(release))
    data |= {name: sorted(data[name]) for name in ("features", "config_keys", "experimental")}
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=110, allow_unicode=True)


def _models(codex: _Codex) -> dict[str, Model]:
    models = json.loads(codex.says("debug", "models", "--bundled"))["models"]
    return {
        model["slug"]: Model(
            effort=model["default_reasoning_level"],
            efforts=tuple(level["effort"] for level in model["supported_reasoning_levels"]),
            scripts_tools=model.get("tool_mode") == "code_mode_only",
            window=model["context_window"] * model["effective_context_window_percent"] // 100,
            hidden=model["visibility"] != "list",
        )
        for model in sorted(models, key=lambda model: model["priority"])
    }


def _features(codex: _Codex) -> frozenset[str]:
    listed = (line.split()[0] for line in codex.says("features", "list").splitlines())
    former = (name for name in _FORMER_FEATURES.split() if codex.says("--enable", name, "features", "list"))
    return frozenset([*listed, *former])


def _ask(codex: _Codex, method: str) -> Any:
    hello = {"id": 0, "method": "initialize", "params": {"clientInfo": {"name": "draft", "version": "0"}}}
    with codex.start("app-server") as server:
        assert server.stdin and server.stdout
        for request in (hello, {"id": 1, "method": method, "params": {}}):
            print(json.dumps(request), file=server.stdin, flush=True)
        return next(message for message in map(json.loads, server.stdout) if message.get("id") == 1)


def _schema_names(codex: _Codex, *flags: str) -> frozenset[str]:
    """The app-server's methods, and the parameters of those that start something."""
    codex.says("app-server", "generate-json-schema", "--out", "schema", *flags)
    schema = json.loads(Path(codex.home, "schema/ClientRequest.json").read_bytes())
    names = set()
    for request in (variant["properties"] for variant in schema["oneOf"]):
        method = request["method"]["enum"][0]
        names.add(method)
        if method in ("thread/start", "thread/resume", "turn/start"):
            params = schema["definitions"][request["params"]["$ref"].rpartition("/")[2]]
            names |= {f"{method}.{name}" for name in params["properties"]}
    return frozenset(names)


def _commands(codex: _Codex) -> dict[str, Command]:
    completions = dict(_completions(codex.says("completion", "zsh")))
    flags: dict[str, dict[str, Flag]] = {}
    commands = {}
    for name in filter(completions.__contains__, _COMMANDS):
        page = codex.says(*name.split(), "--help")
        flags[name] = dict(_flags(codex, name, page, completions[name]))
        parent = flags[name.rpartition(" ")[0]] if name else {}
        shared = tuple(flag for flag in flags[name] if parent.get(flag) == flags[name][flag])
        children = [path.split() for path in completions if path.split()[:-1] == name.split() and path]
        commands[name] = Command(
            usage=tuple(line.strip() for line in page.split("Usage:")[1].split("\n\n")[0].splitlines()),
            positionals=tuple(re.findall(r"(?m)^  \[([A-Z_]+)\]", page)),
            subcommands=tuple(path[-1] for path in children if path[-1] not in ("help", "e")),
            aliases=("e",) if name == "exec" else (),
            shares=shared,
            flags={flag: value for flag, value in flags[name].items() if flag not in shared},
        )
    return commands


def _completions(script: str) -> Iterator[tuple[str, list[str]]]:
    """Each command with its entries in the zsh completions, which also know hidden flags and conflicts."""
    path: list[str] = []
    pattern = (
        r"(?ms)^ *(case \$line\[\d\] in)$|^ {8}(esac)$|^ *\(([\w-]+)\)\n(?=_arg)|^ *_arguments (.*?)^&& ret"
    )
    for opens, closes, name, entries in re.findall(pattern, script):
        if opens:
            path.append("")
        elif closes:
            path.pop()
        elif name:
            path[-1] = name
        else:
            yield " ".join(path), re.split(r"(?<=\\)\n", entries)


def _flags(codex: _Codex, command: str, page: str, entries: list[str]) -> Iterator[tuple[str, Flag]]:
    for entry in filter(None, map(_COMPLETION.match, entries)):
        name, action = entry["name"], entry["action"] or ""
        listed = re.search(rf"(?m)^  (?:(-\w),|   ) {name}(?: <[^>]*>(\.\.\.)?)?(?:\s|$)", page)
        conflicts = [other for other in (entry["conflicts"] or "").split() if other.startswith("--")]
        choices = re.findall(r"([\w-]+)\\:", action) if action.startswith("((") else action[1:-1].split()
        alias = _ALIASES.get(name)
        yield (
            name,
            Flag(
                short=listed[1] if listed else None,
                aliases=(alias,) if alias and codex.says(*command.split(), alias, "--help") else (),
                value=entry["value"],
                choices=tuple(choices) if action.startswith("(") else (),
                repeats=bool(entry["repeats"]),
                greedy=bool(listed and listed[2]),
                optional=bool(entry["optional"]),
                hidden=not listed,
                conflicts=(*conflicts, *["PROMPT"] * (name in _EXCLUDE_PROMPT)),
                requires=_REQUIRES.get(name),
            ),
        )
