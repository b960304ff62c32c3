"""What one release of codex accepts and does: the format of fake_clis/releases/codex/*.yaml."""

from functools import cache
from typing import Any, Literal

import msgspec

from bridge_conformance.shipped import RELEASES
from bridge_conformance.spec.reader import Spec


class Flag(Spec, frozen=True):
    short: str | None = None
    aliases: tuple[str, ...] = ()
    value: str | None = None  # its name in the help; None for a switch
    choices: tuple[str, ...] = ()
    repeats: bool = False
    greedy: bool = False  # takes every word up to the next flag
    optional: bool = False  # the value may be left out
    hidden: bool = False
    conflicts: tuple[str, ...] = ()  # with flags or positionals
    requires: str | None = None


class Command(Spec, frozen=True):
    usage: tuple[str, ...]
    positionals: tuple[str, ...] = ()
    subcommands: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    shares: tuple[str, ...] = ()  # flags that are as its parent defines them
    flags: dict[str, Flag] = msgspec.field(default_factory=dict)


class Model(Spec, frozen=True):
    effort: str
    window: int
    hidden: bool = False


class Quirks(Spec, frozen=True):
    """Behaviour that no help page tells. Each was found by running the release."""

    sigterm_status: int
    profiles: Literal["tables", "files"]
    unknown_override: Literal["silent", "warning", "error"]
    efforts: tuple[str, ...] = ()  # if it checks them
    approval_policies: tuple[str, ...] = ()
    exec_asks_approval: bool = False  # otherwise exec always has the policy `never`
    later_overrides_discard_earlier: bool = False
    writable_run_trusts_project: bool = False
    warns_of_untrusted_config: bool = False
    opens_output_first: bool = False
    resume_restores_sandbox: bool = False
    review_ignores_root_flags: bool = False
    review_rejects_schema: bool = False
    warns_of_models: bool = False  # that it does not know, or that change on resume
    knows_quota_errors: bool = False


class Release(Spec, frozen=True):
    version: str
    quirks: Quirks
    wording: dict[str, str]
    models: dict[str, Model]  # the first is the default
    features: frozenset[str]
    config_keys: frozenset[str]
    commands: dict[str, Command]
    shapes: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)

    def flags(self, command: str) -> dict[str, Flag]:
        own = self.commands[command]
        parents = self.flags(command.rpartition(" ")[0]) if own.shares else {}
        return {name: parents[name] for name in own.shares} | own.flags

    def shaped(self, shape: str, /, **known: object) -> dict[str, Any]:
        """A wire object with just this release's fields. Those not known keep the shape's values."""
        return {name: known.get(name, usual) for name, usual in self.shapes[shape].items()}


@cache
def load_release(version: str) -> Release:
    text = (RELEASES / "codex" / f"{version}.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=Release)
