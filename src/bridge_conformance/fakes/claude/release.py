"""What differs from one release of claude to the next: fake_clis/releases/claude/VERSION.yaml."""

import re
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import field

from bridge_conformance.shipped import RELEASES
from bridge_conformance.spec.reader import Spec

Json = dict[str, Any]

Quirk = Literal[
    "forgets-unknown-model",  # a resume keeps only a model that the release knows
    "joins-text-blocks",  # the result is all the text of the last response, not its last block
    "prints-every-result",  # text and json output have the interim results too
    "raw-separators",  # U+0085 is not escaped, nor are U+2028 and U+2029 in json output
    "empty-model-is-default",
    "explains-swallowed-prompt",  # a hint when a variadic flag takes what looks like the prompt
    "warns-of-bad-settings",  # in text output
    "refuses-command-words",  # `claude login` is an error, not a prompt
    "counts-broken-responses",  # usage includes a response that was cut or interrupted
    "notifies-before-listing",  # a subagent's end is announced before the list of tasks changes
    "refuses-commands-at-once",  # before the response that asks for one has ended
    "stored-key-is-an-account",  # for `auth status`
    "lists-built-ins",  # among the plugins and marketplaces
    "pads-mcp-commands",  # with a space, if they have no arguments
    "session-state",  # session_state_changed records for the SDKs
]


class Command(Spec, frozen=True):
    """Options are spelled as in `--help`, such as `-r, --resume [value]`."""

    arguments: str = ""
    aliases: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Model(Spec, frozen=True):
    price: float = 4  # dollars for a million input tokens; output costs five times as much
    context: int = 200_000
    output: int = 32_000
    effort: str | None = None  # the default, if the model takes one
    steps_down: tuple[str, ...] = ()  # the models tried next when it is rejected, if an alias chose it

    @property
    def has_effort_per_turn(self) -> bool:
        """These models are also the ones that ignore the user's `effortLevel`."""
        return self.effort == "medium"


class Release(Spec, frozen=True):
    quirks: tuple[Quirk, ...]
    aliases: dict[str, str]
    models: dict[str, Model]  # by id; `unknown` stands for any other
    attempts: dict[int, int]  # by HTTP status: requests made without a word before a model is given up
    messages: dict[str, str]
    lacks: dict[str, tuple[str, ...]]  # by kind of record: fields that only other releases print
    init: Json  # the system/init record, with null where the run decides
    initialize: Json  # the answer to the `initialize` control request, likewise
    commands: dict[str, Command]  # by path, such as `mcp add`; the program itself is ""

    def model(self, name: str) -> Model:
        return self.models.get(canonical(name), self.models["unknown"])

    def knows(self, model: str) -> bool:
        """Every release knows the models up to the fourth generation; its data lists only a few of them."""
        older = model.startswith(("claude-3-", "claude-opus-4", "claude-sonnet-4", "claude-haiku-4"))
        return older or canonical(model) in self.models

    def shape(self, kind: str, record: Json) -> Json:
        lacking = self.lacks.get(kind, ())
        return {name: value for name, value in record.items() if name not in lacking}


@cache
def release(version: str) -> Release:
    return msgspec.yaml.decode((RELEASES / "claude" / f"{version}.yaml").read_bytes(), type=Release)


def canonical(model: str) -> str:
    return re.sub(r"(-\d{8})?(\[1m\])?$", "", model)


def filled(template: Json, values: Json) -> Json:
    """The template's fields in its order, with this run's values where it has them."""
    return {name: values.get(name, default) for name, default in template.items()}
