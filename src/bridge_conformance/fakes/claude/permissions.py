"""Decides whether a tool call may run, from the permission mode and the rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from bridge_conformance.spec.scenario import Access

BYPASS = "bypassPermissions"
Ruling = Literal[
    "missing",  # the tool is not offered
    "denied",  # by a rule
    "ask",
    "plan",  # ask, because of plan mode
    "dontAsk",
    "unasked",  # ask, but --permission-prompts is none
    "checked",  # a model decides: auto mode's check
    "by-rule",
    "by-mode",
    "harmless",
]
ALLOWED = ("by-rule", "by-mode", "harmless")


def split_rules(values: Iterable[str]) -> list[str]:
    """Commas and spaces part rules, except inside brackets."""
    return [rule for value in values for rule in re.findall(r"(?:[^,\s(]|\([^)]*\)?)+", value)]


@dataclass
class Permissions:
    mode: str
    tools: list[str]  # those offered to the model
    allow: list[str]
    deny: list[str]
    ask: list[str]
    cwd: Path
    may_bypass: bool
    checks_in_plan: bool

    @property
    def uses_check(self) -> bool:
        return self.mode == "auto" or (self.mode == "plan" and self.checks_in_plan)

    @property
    def access(self) -> Access:
        """What a turn can write without anyone's approval."""
        if self.for_command("\0", harmless=False) in ALLOWED:
            return "full"
        writes = (self.for_write(self.cwd / "\0", tool) for tool in ("Write", "Edit"))
        return "workspace-write" if any(ruling in ALLOWED for ruling in writes) else "read-only"

    def for_command(self, command: str, *, harmless: bool) -> Ruling:
        parts = [part.strip() for part in re.split(r"&&|\|\||[;|\n]", command)]

        def matches(rules: list[str]) -> list[bool]:
            patterns = _patterns(rules, "Bash")
            return ["Bash" in rules or any(_covers(pattern, part) for pattern in patterns) for part in parts]

        if "Bash" not in self.tools:
            return "missing"
        if any(matches(self.deny)):
            return "denied"
        if any(matches(self.ask)):
            return self._asking()
        if self.mode == BYPASS:
            return "by-mode"
        checked = self.uses_check  # which sets aside a rule that allows every command
        if all(matches([r for r in self.allow if not (checked and r in ("Bash", "Bash(*)"))])):
            return "by-rule"
        if harmless:
            return "harmless"
        return "checked" if checked else self._asking()

    def for_write(self, path: Path, tool: str = "Write") -> Ruling:
        def covered(rules: list[str], kind: str) -> bool:
            return any(self._holds(pattern, path) for pattern in _patterns(rules, kind))

        def matches(rules: list[str]) -> bool:
            return tool in rules or covered(rules, "Edit")  # `Write(./file)` has no effect

        if tool not in self.tools:
            return "missing"
        if matches(self.deny) or covered(self.deny, "Read"):
            return "denied"
        if matches(self.ask):
            return self._asking()
        if self.mode == "plan":
            return "plan"
        if self.mode in (BYPASS, "acceptEdits", "auto"):
            return "by-mode"
        return "by-rule" if matches(self.allow) else self._asking()

    def _asking(self) -> Ruling:
        return "dontAsk" if self.mode == "dontAsk" else "ask"

    def _holds(self, pattern: str, path: Path) -> bool:
        if pattern.startswith("//"):
            glob = pattern[1:]
        elif "/" in pattern.rstrip("/"):
            glob = f"{self.cwd}/{pattern.removeprefix('.').removeprefix('/')}"
        else:
            glob = f"*/{pattern}"
        glob = glob.replace("**/", "*").rstrip("/")
        return any(fnmatchcase(str(place), glob) for place in (path, *path.parents))


def _patterns(rules: list[str], tool: str) -> list[str]:
    return [rule[len(tool) + 1 : -1] for rule in rules if rule.startswith(f"{tool}(") and rule.endswith(")")]


def _covers(pattern: str, command: str) -> bool:
    glob = re.sub(r":\*$", " *", re.sub(r"[\[?]", r"[\g<0>]", pattern))
    return fnmatchcase(command, glob) or fnmatchcase(command, glob.removesuffix(" *"))
