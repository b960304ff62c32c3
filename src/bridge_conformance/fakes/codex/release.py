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
    efforts: tuple[str, ...]
    window: int
    scripts_tools: bool = False  # it calls its tools from JavaScript
    hidden: bool = False


class Quirks(Spec, frozen=True):
    """Behaviour that no help page tells. Each was found by running the release."""

    # Config
    profiles: Literal["tables", "files"]
    unknown_override: Literal["silent", "warning", "error"]
    approval_policies: tuple[str, ...]  # that the app-server takes
    efforts: tuple[str, ...] = ()  # if it checks them
    config_takes_untrusted: bool = False  # as an approval policy
    later_overrides_discard_earlier: bool = False
    warns_of_untrusted_config: bool = False
    rejects_empty_model: bool = False
    unknown_model_drops_effort: bool = False
    resume_restores_sandbox: bool = False  # on the app-server
    resume_restores_approval: bool = False
    # The process
    launcher_hides_signals: bool = False  # it exits 0 when a signal that it passed on kills the worker
    sigterm_interrupts: bool = False
    # exec
    takes_empty_git_folder: bool = False  # for a repository
    last_misses_review: bool = False  # `resume --last` after a review starts a new thread
    exec_asks_approval: bool = False  # otherwise it always has the policy `never`
    exec_trusts_project: bool = False  # after a writable run, as the app-server always does
    exec_shows_warnings: bool = False
    exec_resume_restores: bool = False  # the sandbox and the folder
    exec_repeats_diff: bool = False
    opens_output_first: bool = False
    review_ignores_root_flags: bool = False
    review_rejects_schema: bool = False
    # Failed requests
    knows_quota_errors: bool = False
    status_is_connection_failure: bool = False
    # The servers' events
    counts_tokens_early: bool = False  # as a response opens and completes, not after its tool call
    repeats_diff: bool = False  # after each response
    summarises_turns: bool = False  # `turn/completed` holds the last message
    warns_before_responding: bool = False
    announces_before_asking: bool = False  # a command's item comes before the wait for approval
    commands_are_items: bool = False
    borrows_ids: bool = False  # an MCP turn has its request's id, and a review's items have their turn's


class Release(Spec, frozen=True):
    version: str
    quirks: Quirks
    wording: dict[str, str]
    models: dict[str, Model]  # by priority
    features: frozenset[str]
    config_keys: frozenset[str]
    methods: tuple[str, ...]  # of the app-server
    experimental: frozenset[str]  # methods, and method.parameter, that a client must opt in to
    commands: dict[str, Command]
    shapes: dict[str, dict[str, Any]]  # of the objects that it prints

    @property
    def default_model(self) -> str:
        return next(name for name, model in self.models.items() if not model.hidden)

    def flags(self, command: str) -> dict[str, Flag]:
        own = self.commands[command]
        parents = self.flags(command.rpartition(" ")[0]) if own.shares else {}
        return {name: parents[name] for name in own.shares} | own.flags

    def shaped(self, shape: str, /, **known: object) -> dict[str, Any]:
        """A wire object with just this release's fields. Those not known keep the shape's values."""
        fields = ((name, known.get(name, usual)) for name, usual in self.shapes[shape].items())
        return {name: value for name, value in fields if value is not msgspec.UNSET}


@cache
def load_release(version: str) -> Release:
    text = (RELEASES / "codex" / f"{version}.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=Release)
