"""Parses a command line as clap, the library behind codex, does."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge_conformance.fakes.codex.release import Flag, Release
from bridge_conformance.fakes.process import Rejected, Unmodelled

_PROFILE = "CONFIG_PROFILE_V2"
_PATHS = ("FILE", "DIR", "PATH")


class Printed(Exception):
    """The command line only asks for this text."""


@dataclass(frozen=True)
class Arguments:
    """What was given to each command, outermost first, by long flag or positional name."""

    command: str
    levels: tuple[dict[str, list[str]], ...]

    def __contains__(self, name: str) -> bool:
        return any(name in level for level in self.levels)

    def last(self, name: str) -> str | None:
        return next(reversed(self.every(name)), None)

    def every(self, name: str) -> list[str]:
        return [value for level in self.levels for value in level.get(name, ())]

    def innermost(self, name: str) -> list[str]:
        return next((level[name] for level in reversed(self.levels) if name in level), [])


def parse(argv: Sequence[str], release: Release) -> Arguments:
    words = deque(argv)
    parsers = [_Parser(release, "")]
    while subcommand := parsers[-1].read(words):
        parsers.append(_Parser(release, subcommand))
    for parser in reversed(parsers):
        parser.check()
    return Arguments(parsers[-1].name, tuple(parser.given for parser in parsers))


@dataclass
class _Parser:
    release: Release
    name: str
    given: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.name not in self.release.commands:
            raise Unmodelled(f"`codex {self.name}`")
        self.command = self.release.commands[self.name]
        self.flags = self.release.flags(self.name)
        self.spellings = {
            spelling: name
            for name, flag in self.flags.items()
            for spelling in (name, flag.short, *flag.aliases)
        }

    def read(self, words: deque[str]) -> str | None:
        """Take words up to the end, or up to a subcommand, whose full name is returned."""
        positionals, escaped = deque(self.command.positionals), False
        while words:
            word = words.popleft()
            if not escaped and word == "--":
                escaped = True
            elif not escaped and _is_flag(word):
                self._read_flag(word, words)
            elif not escaped and word == "help" and self.command.subcommands:
                raise Printed(self._help_on(words))
            elif not escaped and (subcommand := self._subcommand(word)):
                return subcommand
            elif positionals:
                self.given[positionals.popleft()] = [word]
            elif self.command.subcommands and not self.command.positionals:
                raise self._refusal(f"unrecognized subcommand '{word}'")
            else:
                raise self._refusal(f"unexpected argument '{word}' found")
        return None

    def check(self) -> None:
        for name in self.given:
            for other in self.given:
                if other in self._conflicts(name) or name in self._conflicts(other):
                    pair = f"'{self._shown(name)}' cannot be used with '{self._shown(other)}'"
                    raise self._refusal(f"the argument {pair}")
        for name in self.given.keys() & self.flags.keys():
            needed = self.flags[name].requires
            # clap excuses a missing argument that conflicts with a present one.
            if needed and not self.given.keys() & {needed, *self._conflicts(needed)}:
                missing = self._shown(needed)
                raise self._refusal(f"the following required arguments were not provided:\n  {missing}")

    def _conflicts(self, name: str) -> tuple[str, ...]:
        return self.flags[name].conflicts if name in self.flags else ()

    def _subcommand(self, word: str) -> str | None:
        for name in self.command.subcommands:
            path = f"{self.name} {name}".strip()
            known = self.release.commands.get(path)
            if word == name or (known and word in known.aliases):
                return path
        return None

    def _read_flag(self, word: str, words: deque[str]) -> None:
        if word.startswith("--"):
            spelling, equals, attached = word.partition("=")
            self._take(self._known(spelling), attached if equals else None, words)
            return
        name, rest = self._known(word[:2]), word[2:]
        takes_value = self.flags[name].value is not None
        self._take(name, rest.removeprefix("=") if rest and takes_value else None, words)
        if rest and not takes_value:
            self._read_flag(f"-{rest}", words)

    def _known(self, spelling: str) -> str:
        if spelling not in self.spellings:
            tip = f"\n\n  tip: to pass '{spelling}' as a value, use '-- {spelling}'"
            raise self._refusal(
                f"unexpected argument '{spelling}' found{tip * bool(self.command.positionals)}"
            )
        return self.spellings[spelling]

    def _take(self, name: str, attached: str | None, words: deque[str]) -> None:
        flag, shown = self.flags[name], self._shown(name)
        if flag.value is None and attached is not None:
            raise self._refusal(f"unexpected value '{attached}' for '{name}' found; no more were expected")
        if name == "--help":
            raise Printed(self._help())
        if name == "--version":
            raise Printed(f"{'-'.join(['codex-cli', *self.name.split()])} {self.release.version}\n")
        values = [] if attached is None else [attached]
        while flag.value and attached is None and words and not _is_flag(words[0]):
            values.append(words.popleft())
            if not flag.greedy:
                break
        if flag.value and not flag.optional:
            if not values and words and words[0] != "--":
                self._known(words[0].partition("=")[0] if words[0].startswith("--") else words[0][:2])
            self._check_values(flag, shown, values)
        if name in self.given and not flag.repeats:
            raise self._refusal(f"the argument '{shown}' cannot be used multiple times")
        self.given.setdefault(name, []).extend(values)

    def _check_values(self, flag: Flag, shown: str, values: list[str]) -> None:
        choices = f"\n  [possible values: {', '.join(flag.choices)}]" * bool(flag.choices)
        if not values or ("" in values and (flag.value in _PATHS or flag.choices)):
            raise self._refusal(
                f"a value is required for '{shown}' but none was supplied{choices}", usage=False
            )
        is_plain = flag.value != _PROFILE or re.fullmatch(r"[\w-]+", values[0], re.ASCII)
        if not is_plain or (flag.choices and values[0] not in flag.choices):
            raise self._refusal(f"invalid value '{values[0]}' for '{shown}'{choices}", usage=False)

    def _shown(self, name: str) -> str:
        flag = self.flags.get(name)
        if flag is None:
            return f"[{name}]"
        return f"{name} <{flag.value}>{'...' * flag.greedy}" if flag.value else name

    def _usage(self) -> str:
        return "Usage: " + "\n       ".join(self.command.usage)

    def _refusal(self, problem: str, *, usage: bool = True) -> Rejected:
        parts = [f"error: {problem}", *[self._usage()] * usage, "For more information, try '--help'.\n"]
        return Rejected(2, "\n\n".join(parts))

    def _help_on(self, words: deque[str]) -> str:
        if not words:
            return self._help()
        if subcommand := self._subcommand(words[0]):
            words.popleft()
            return _Parser(self.release, subcommand)._help_on(words)
        raise self._refusal(f"unrecognized subcommand '{words[0]}'")

    def _help(self) -> str:
        sections = {
            "Commands": [f"  {name}" for name in self.command.subcommands],
            "Arguments": [f"  [{name}]" for name in self.command.positionals],
            "Options": [self._entry(name, flag) for name, flag in self.flags.items() if not flag.hidden],
        }
        lists = ["\n".join([f"{title}:", *lines]) for title, lines in sections.items() if lines]
        return "\n\n".join([self._usage(), *lists]) + "\n"

    def _entry(self, name: str, flag: Flag) -> str:
        choices = f"\n          [possible values: {', '.join(flag.choices)}]" * bool(flag.choices)
        return f"  {f'{flag.short},' if flag.short else '   '} {self._shown(name)}{choices}"


def _is_flag(word: str) -> bool:
    return word.startswith("-") and word != "-"
