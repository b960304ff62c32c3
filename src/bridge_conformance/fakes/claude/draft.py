"""Drafts a release's data file by asking an installed claude, logged out and in a scratch home."""

import json
import mmap
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
import yaml
from msgspec import structs

from bridge_conformance.errors import UsageError
from bridge_conformance.fakes.claude.grammar import option
from bridge_conformance.fakes.claude.release import Command, Json, Release, release
from bridge_conformance.shipped import choose_releases

Ask = Callable[..., str]

_STREAM = ("--output-format", "stream-json", "--verbose")
_NO_SUCH_FLAG = "--no-such-flag"
_FLAG_NEIGHBOURHOOD = 12_000  # bytes; the program's flags lie together in its table of strings
_RUN_DECIDES = {
    *("cwd", "original_cwd", "session_id", "uuid", "model", "pid", "written_at", "memory_paths"),
    *("messaging_socket_path", "user_output_styles_dir", "account", "apiKeySource"),
}
_HEADER = """\
# claude {version}. `aliases`, `init`, `initialize` and `commands` were read from the installed CLI.
# The rest is kept by hand, and `bridge-conformance verify` shows where it is wrong.
"""


def draft(executable: str | Path) -> str:
    """The YAML for this CLI. What cannot be asked of it is taken from the nearest shipped release."""
    with tempfile.TemporaryDirectory() as home:
        ask = _asker(Path(executable).absolute(), home)
        found = re.match(r"(\d+\.\d+\.\d+) \(Claude Code\)", ask("--version"))
        if not found:
            raise UsageError(f"{executable} does not answer --version as claude does")
        base = release(choose_releases("claude", None, until=found[1])[0])
        drafted = _read(ask, Path(executable), base)
    return _HEADER.format(version=found[1]) + _as_yaml(drafted)


def _as_yaml(drafted: Release) -> str:
    text = ""
    for name, part in msgspec.to_builtins(drafted).items():
        flow = False if name in ("aliases", "messages") else None
        text += yaml.safe_dump(
            {name: part}, sort_keys=False, allow_unicode=True, width=100, default_flow_style=flow
        )
    return text


def _asker(executable: Path, home: str) -> Ask:
    env = {"HOME": home, "CLAUDE_CONFIG_DIR": f"{home}/.claude", "TMPDIR": home, "PATH": "/usr/bin:/bin"}
    env["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1"
    env["ANTHROPIC_BASE_URL"] = "http://127.0.0.1:0"  # no login, so no request; nor can this port be open

    def ask(*argv: str, stdin: str = "") -> str:
        done = subprocess.run(
            [executable, *argv], input=stdin, env=env, cwd=home, capture_output=True, text=True, timeout=120
        )
        return done.stdout + done.stderr

    return ask


def _read(ask: Ask, executable: Path, base: Release) -> Release:
    def init(*argv: str) -> Json:
        return _record(ask("-p", "hi", *_STREAM, *argv), '"subtype":"init"')

    commands = dict(_commands(ask, "", ()))
    listed = {flag for spelling in commands[""].options for flag in option(spelling).flags}
    likely = {flag for spelling in base.commands[""].hidden for flag in option(spelling).flags}
    likely |= _flags_in(executable)
    hidden = dict.fromkeys(filter(None, (_probe(ask, flag) for flag in sorted(likely - listed))))
    choices = {
        option(spelling).name: tuple(found[1].split(", "))
        for spelling in (*commands[""].options, *hidden)
        if (option(spelling).required or option(spelling).optional)
        and (found := re.search(r"choices are (.*)\.", ask("-p", option(spelling).name, "?", _NO_SUCH_FLAG)))
    }
    for path in commands.keys() & base.commands.keys():  # only the program's own flags are probed
        commands[path] = structs.replace(commands[path], hidden=base.commands[path].hidden)
    commands[""] = structs.replace(commands[""], hidden=tuple(hidden), choices=choices)
    request = {"type": "control_request", "request_id": "1", "request": {"subtype": "initialize"}}
    greeting = ask("--input-format", "stream-json", *_STREAM, stdin=json.dumps(request) + "\n")
    return structs.replace(
        base,
        aliases={alias: init("--model", alias)["model"] for alias in base.aliases},
        init=_template(init()),
        initialize=_template(_record(greeting, '"control_response"')["response"]["response"]),
        commands=commands,
    )


def _record(output: str, mark: str) -> Json:
    for line in output.split("\n"):
        if mark in line:
            return dict(json.loads(line))
    raise UsageError(f"the CLI printed no record with {mark}: {output[-300:]!r}")


def _template(record: Json) -> Json:
    """Without the values of one run, and without the vendor's prose."""
    template = {name: None if name in _RUN_DECIDES else value for name, value in record.items()}
    for name, value in template.items():
        if isinstance(value, list) and value and isinstance(value[0], dict) and "description" in value[0]:
            template[name] = [
                entry | {prose: "" for prose in ("description", "argumentHint") if prose in entry}
                for entry in value
            ]
    return template


def _commands(ask: Ask, path: str, aliases: tuple[str, ...]) -> Iterator[tuple[str, Command]]:
    text = ask(*path.split(), "--help")
    usage = text.partition("\n")[0]
    arguments = [word for word in re.findall(r"[<\[]\S+", usage) if word not in ("[options]", "[command]")]
    options = re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*(?: [<\[]\S+)?)", text.partition("\nOptions:")[2], re.M)
    yield path, Command(arguments=" ".join(arguments), aliases=aliases, options=tuple(options))
    for names in re.findall(r"^  ([a-z][\w|-]*)", text.partition("\nCommands:")[2], re.M):
        name, *others = names.split("|")
        if name != "help":
            yield from _commands(ask, f"{path} {name}".strip(), tuple(others))


def _flags_in(executable: Path) -> set[str]:
    """Words in the program that may be flags which `--help` leaves out."""
    with executable.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as program:
        middle = program.find(b"--output-format <format>")
        nearby = program[max(middle - _FLAG_NEIGHBOURHOOD, 0) : middle + _FLAG_NEIGHBOURHOOD]
    return {flag.decode() for flag in re.findall(rb"--[a-z]+(?:-[a-z0-9]+)*", nearby)}


def _probe(ask: Ask, flag: str) -> str | None:
    """How the flag is spelled, if it exists. An unknown flag in each line keeps anything from running."""
    if missing := re.search(r"option '(.*)' argument missing", ask("-p", _NO_SUCH_FLAG, flag)):
        return missing[1]
    if f"'{_NO_SUCH_FLAG}'" not in ask("-p", flag, _NO_SUCH_FLAG):
        return None
    return flag if f"'{flag}=1'" in ask("-p", f"{flag}=1", _NO_SUCH_FLAG) else f"{flag} [value]"
