"""`claude mcp`: keeps the list of servers, and starts none of them."""

import json
import re
import shutil
from pathlib import Path

from bridge_conformance.fakes.claude.errand import Errand
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.settings import read_object, write_object
from bridge_conformance.fakes.play import json_line
from bridge_conformance.fakes.process import Exit, Rejected, Unmodelled

_SCOPES = ("user", "project", "local")


class _Store:
    """The servers of one scope."""

    def __init__(self, errand: Errand, scope: str) -> None:
        home = errand.home
        if scope not in _SCOPES:
            known = "local, user, project, dynamic, enterprise, claudeai, managed, agent"
            raise Rejected(1, f"Invalid scope: {scope}. Must be one of: {known}\n")
        self.scope = scope
        self._file = home.cwd / ".mcp.json" if scope == "project" else home.state_file
        self._place = f" [project: {home.cwd}]" if scope == "local" else ""
        self._whole = holder = read_object(self._file)
        if scope == "local":
            holder = holder.setdefault("projects", {}).setdefault(str(home.cwd), {})
        self.servers: Json = holder.setdefault("mcpServers", {})

    def save(self) -> str:
        write_object(self._file, self._whole)
        return f"File modified: {self._file}{self._place}\n"


def add(errand: Errand) -> str:
    name, target, *arguments = errand.args.operands
    transport = errand.args.one("--transport") or "stdio"
    if transport == "stdio":
        env = dict(pair.partition("=")[::2] for pair in errand.args.all("--env"))
        server = {"type": transport, "command": target, "args": arguments, "env": env}
        what = f"stdio MCP server {name} with command: {_command_line(errand, server)}"
    elif transport in ("http", "sse") and "--header" not in errand.args:
        server = {"type": transport, "url": target}
        what = f"{transport.upper()} MCP server {name} with URL: {target}"
    else:
        raise Unmodelled(f"this way of adding a server of type {transport!r}")
    store = _with_server(errand, name, server)
    return f"Added {what} to {store.scope} config\n{store.save()}"


def add_json(errand: Errand) -> str:
    name, text, *_ = errand.args.operands
    try:
        server = json.loads(text)
    except ValueError:
        server = None
    if not isinstance(server, dict) or not server.keys() & {"command", "url"}:
        raise Unmodelled("an MCP server's JSON with no command or URL")
    store = _with_server(errand, name, server)
    store.save()
    return f"Added {server.get('type', 'stdio')} MCP server {name} to {store.scope} config\n"


def remove(errand: Errand) -> str:
    name, scope = errand.args.operands[0], errand.args.one("--scope")
    store = _Store(errand, scope) if scope else _holder(errand, name)
    if store.servers.pop(name, None) is None:
        raise Exit(1, f'No MCP server named "{name}" in {scope} scope\n')
    return (
        f"Removed MCP server {name if scope else json.dumps(name)} from {store.scope} config\n{store.save()}"
    )


def get(errand: Errand) -> str:
    _holder(errand, errand.args.operands[0])
    raise Unmodelled("the details and health of an MCP server")


def list_servers(errand: Errand) -> str:
    found = {
        name: (server, *_health(errand, scope, server))
        for scope in _SCOPES
        for name, server in _Store(errand, scope).servers.items()
    }
    if "--json" in errand.args:
        return "".join(
            json_line({"name": name, "type": server.get("type", "stdio"), "state": state})
            for name, (server, state, _) in found.items()
        )
    if not found:
        return "No MCP servers configured. Use `claude mcp add` to add a server.\n"
    lines = (
        f"{name}: {_command_line(errand, server)} - {said}\n" for name, (server, _, said) in found.items()
    )
    return "Checking MCP server health…\n\n" + "".join(lines)


def _with_server(errand: Errand, name: str, server: Json) -> _Store:
    store = _Store(errand, errand.args.one("--scope") or "local")
    if not re.fullmatch(r"[\w-]+", name, re.ASCII):
        raise Exit(
            1, f"Invalid name {name}. Names can only contain letters, numbers, hyphens, and underscores.\n"
        )
    if name in store.servers:
        where = ".mcp.json" if store.scope == "project" else f"{store.scope} config"
        raise Exit(1, f"MCP server {name} already exists in {where}\n")
    store.servers[name] = server
    return store


def _holder(errand: Errand, name: str) -> _Store:
    stores = [_Store(errand, scope) for scope in _SCOPES]
    holders = [store for store in stores if name in store.servers]
    if not holders:
        others = ", ".join(sorted({other for store in stores for other in store.servers}))
        hint = f"Configured servers: {others}" if others else "Run `claude mcp add` to add one."
        raise Exit(1, f'No MCP server named "{name}". {hint}\n')
    if holders[1:]:
        raise Unmodelled("an MCP server that is in several scopes")
    return holders[0]


def _command_line(errand: Errand, server: Json) -> str:
    line = f"{server.get('command') or server.get('url')} {' '.join(server.get('args', ()))}"
    return line if "pads-mcp-commands" in errand.release.quirks else line.rstrip()


def _health(errand: Errand, scope: str, server: Json) -> tuple[str, str]:
    """A state and its wording, where they are known without starting the server."""
    messages, command = errand.release.messages, server.get("command")
    if scope == "project":
        return "pending-approval", messages["mcp_pending"]
    if (
        scope == "user"
        and command
        and "mcp_unchecked" in messages
        and not errand.settings.trusts(errand.home.cwd)
    ):
        return "not-checked", messages["mcp_unchecked"]
    if command and "/" in command and not Path(errand.home.cwd, command).exists():
        return "failed", messages["mcp_no_file"].format(command=command)
    if command and "/" not in command and not shutil.which(command, path=errand.settings.env.get("PATH", "")):
        return "failed", f'✘ Failed to connect — ENOENT: Executable not found in $PATH: "{command}"'
    raise Unmodelled("the health of an MCP server")
