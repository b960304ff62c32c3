"""Parses a command line as commander, the released claude's parser, does."""

import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from bridge_conformance.fakes.claude.release import Command
from bridge_conformance.fakes.process import Rejected

_UNLISTED_CHOICES = {"--permission-mode": ("default",)}
_LONG_FLAG = re.compile(r"--\w[\w-]*")
_MAX_EDITS = 3
_MIN_SIMILARITY = 0.4


@dataclass(frozen=True)
class Option:
    spelling: str
    flags: tuple[str, ...]
    name: str  # the first long flag
    required: bool
    optional: bool
    variadic: bool


@dataclass
class Arguments:
    path: str = ""
    options: dict[str, list[str]] = field(default_factory=dict)
    operands: list[str] = field(default_factory=list)
    last_variadic: tuple[str, str] | None = None  # a flag as typed, and the last of several values it took

    def __contains__(self, name: str) -> bool:
        return name in self.options

    def one(self, name: str) -> str | None:
        """The last value given; empty if the flag came without one."""
        return self.options[name][-1] if name in self.options else None

    def all(self, name: str) -> list[str]:
        return self.options.get(name, [])


@cache
def option(spelling: str) -> Option:
    names, _, value = re.sub(r" (?=[<\[])", "\0", spelling, count=1).partition("\0")
    flags = tuple(names.split(", "))
    name = next((flag for flag in flags if flag.startswith("--")), flags[0])
    return Option(spelling, flags, name, value[:1] == "<", value[:1] == "[", "..." in value)


@cache
def _by_flag(spellings: tuple[str, ...]) -> dict[str, Option]:
    return {flag: known for known in map(option, spellings) for flag in known.flags}


def children(commands: Mapping[str, Command], path: str) -> dict[str, str]:
    """The path that each word leads to from this command."""
    return {
        word: child
        for child, command in commands.items()
        if child and child.rpartition(" ")[0] == path
        for word in (child.rpartition(" ")[2], *command.aliases)
    }


def without_unknown(command: Command, argv: Sequence[str]) -> list[str]:
    """Leaves out the long flags that only a later release can have accepted."""
    known = _by_flag(command.options + command.hidden)
    return [word for word in argv if not (flag := _LONG_FLAG.match(word)) or flag[0] in known]


def parse(commands: Mapping[str, Command], argv: Sequence[str]) -> Arguments:
    """Stops early at `--version` and `--help`, as the CLI does."""
    parsed, rest = Arguments(), list(argv)
    printing = "-p" in argv or "--print" in argv  # then the CLI registers no subcommands
    while True:
        command = commands[parsed.path]
        below = {} if printing and not parsed.path else children(commands, parsed.path)
        rest = _take_options(command, below, rest, parsed)
        if "--version" in parsed:
            return parsed
        if parsed.operands[:1] == ["help"] and below and parsed.path:
            path = below.get(parsed.operands[1], parsed.path) if parsed.operands[1:] else parsed.path
            return Arguments(path, {"--help": [""]})
        if not parsed.operands or parsed.operands[0] not in below:
            break
        parsed.path = below[parsed.operands.pop(0)]
    if "-h" in rest or "--help" in rest:
        return Arguments(parsed.path, {"--help": [""]})
    if below and parsed.path and parsed.operands:
        raise _refusal(f"unknown command '{parsed.operands[0]}'{suggestion(parsed.operands[0], below)}")
    if rest:
        listed = (option(spelling).flags[-1][2:] for spelling in command.options)
        hint = suggestion(rest[0][2:], listed, "--") if rest[0].startswith("--") else ""
        raise _refusal(f"unknown option '{rest[0]}'{hint}")
    if missing := re.findall(r"<(.+?)(?:\.\.\.)?>", command.arguments.partition("[")[0])[
        len(parsed.operands) :
    ]:
        raise _refusal(f"missing required argument '{missing[0]}'")
    return parsed


def _take_options(
    command: Command, below: Mapping[str, str], argv: list[str], parsed: Arguments
) -> list[str]:
    """Fill in the options and operands; give what follows a subcommand or an unknown flag."""
    known = _by_flag(command.options + command.hidden)
    unknown: list[str] = []
    words = deque(argv)
    collecting: str | None = None

    def store(found: Option, value: str) -> None:
        _check(command, found, value)
        parsed.options.setdefault(found.name, []).append(value)

    while words and "--version" not in parsed:
        word = words.popleft()
        if word == "--":
            (unknown if unknown else parsed.operands).extend(words)
            break
        if collecting and not _is_flag(word):
            store(known[collecting], word)
            parsed.last_variadic = (collecting, word)
            continue
        collecting = None
        flag, equals, attached = word.partition("=")
        found = known.get(word)
        if found and found.name != "--help":
            if found.required and not words:
                raise _refusal(f"option '{found.spelling}' argument missing")
            if found.required or (found.optional and words and not _is_flag(words[0])):
                store(found, words.popleft())
            else:
                parsed.options.setdefault(found.name, []).append("")
            collecting = word if found.variadic else None
        elif len(word) > 2 and (found := known.get(word[:2])) and found.name != "--help":
            takes_value = found.required or found.optional
            store(found, word[2:] if takes_value else "")
            if not takes_value:
                words.appendleft(f"-{word[2:]}")
        elif (
            equals and flag[:2] == "--" and (found := known.get(flag)) and (found.required or found.optional)
        ):
            store(found, attached)
        elif unknown or _is_flag(word):
            unknown.append(word)
        else:
            parsed.operands.append(word)
            if len(parsed.operands) == 1 and word in below:
                return list(words)
    return unknown


def _is_flag(word: str) -> bool:
    return len(word) > 1 and word[0] == "-"


def _check(command: Command, found: Option, value: str) -> None:
    choices = command.choices.get(found.name)
    problem = None
    if choices and value not in choices + _UNLISTED_CHOICES.get(found.name, ()):
        problem = f"Allowed choices are {', '.join(choices)}."
    elif found.name in ("--max-turns", "--max-thinking-tokens") and number(value) is None:
        problem = "must be a number"
    elif found.name == "--max-budget-usd" and (number(value) or 0) <= 0:
        problem = "--max-budget-usd must be a number greater than 0"
    if problem:
        raise _refusal(f"option '{found.spelling}' argument '{value}' is invalid. {problem}")


def number(text: str | None) -> float | None:
    return float(text) if text and re.fullmatch(r"\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*", text) else None


def _refusal(problem: str) -> Rejected:
    return Rejected(1, f"error: {problem}\n")


def suggestion(word: str, candidates: Iterable[str], prefix: str = "") -> str:
    near = {
        candidate: edits
        for candidate in candidates
        if abs(len(candidate) - len(word)) <= _MAX_EDITS
        and (edits := _edits(word, candidate)) <= _MAX_EDITS
        and 1 - edits / max(len(word), len(candidate)) > _MIN_SIMILARITY
    }
    best = sorted((prefix + name for name in near if near[name] == min(near.values())), key=str.lower)
    if not best:
        return ""
    return f"\n(Did you mean {'one of ' if best[1:] else ''}{', '.join(best)}?)"


def _edits(a: str, b: str) -> int:
    """The optimal string alignment distance."""
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (x != y)))
            if i > 1 and j > 1 and (x, a[i - 2]) == (b[j - 2], y):
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]


def help_text(commands: Mapping[str, Command], path: str) -> str:
    """The release's flags and subcommands, laid out as it does, without its prose."""
    command = commands[path]
    below = dict.fromkeys(children(commands, path).values())
    usage = ["claude", path, "[options]", "[command]" if below else "", command.arguments]
    lines = [f"Usage: {' '.join(filter(None, usage))}", "", "Options:"]
    for spelling in command.options:
        choices = ", ".join(f'"{choice}"' for choice in command.choices.get(option(spelling).name, ()))
        lines.append(f"  {spelling:36}  (choices: {choices})" if choices else f"  {spelling}")
    if below:
        lines += ["", "Commands:"]
    for child in below:
        names = "|".join((child.rpartition(" ")[2], *commands[child].aliases))
        lines.append(f"  {names} {commands[child].arguments}".rstrip())
    return "\n".join(lines) + "\n"
