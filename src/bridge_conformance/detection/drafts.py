"""What detection ends in: a description with notes for the user, or one message on why there is none."""

from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import structs

from bridge_conformance.errors import UsageError
from bridge_conformance.spec.description import Description, Operation, ResultRules
from bridge_conformance.trace import Trace


@dataclass(frozen=True)
class Detected:
    description: Description
    notes: tuple[str, ...] = ()
    brings_own_cli: bool = False

    @classmethod
    def unconfirmed(cls, draft: Description, trace: Trace) -> "Detected":
        """The call starts a CLI but does not work. The control then says why."""
        cli = draft.cli[0]
        if trace.strays:
            note = (
                f"It started a {cli} of its own, which reached only our loopback server. Point its setting "
                f"for the CLI's path at the fake, such as: -- env NAME='{{fake.{cli}}}' CMD..."
            )
        elif trace.judged.turns and trace.judged.reply.outcome != "hung":
            note = (
                "The model answered, but its answer did not come back. If the bridge demands markers or a "
                "verdict, or starts a job, write a description with `init` and add `replies` or `poll`."
            )
        else:
            note = f"The plain call starts {cli} but brings no answer back, so nothing more was tried."
        return cls(draft, (note,), brings_own_cli=bool(trace.strays))


class Undecided(UsageError):
    """Says what was seen."""


def merged(first: Detected, second: Detected) -> Detected:
    """One description for both CLIs, with what their calls have in common; or else the first."""
    one, two = first.description, second.description
    calls, other_calls = msgspec.to_builtins([one.operations, two.operations])
    operations = _common(calls, other_calls, (one.cli[0], two.cli[0]))
    alone = Detected(
        one,
        (*first.notes, f"It also calls {two.cli[0]}, in another way. That needs a description of its own."),
    )
    rules = [{*pair} - {None} for pair in zip(*map(structs.astuple, (one.result, two.result)), strict=True)]
    if any(len(either) > 1 for either in rules) or _poll_of(one) != _poll_of(two):
        return alone
    both = structs.replace(
        one,
        cli=one.cli + two.cli,
        operations=msgspec.convert(operations, dict[str, Operation]),
        result=ResultRules(*(next(iter(either), None) for either in rules)),
        models=one.models | two.models,
        min_timeout=one.min_timeout and two.min_timeout and max(one.min_timeout, two.min_timeout),
    )
    dropped = sorted((one.features() | two.features()) - both.features())
    if not _is_whole(both, one):
        return alone
    notes = [f"{{{name}}} is left out: the calls for the two CLIs differ in it." for name in dropped]
    return Detected(both, tuple(dict.fromkeys([*first.notes, *second.notes, *notes])))


def _poll_of(description: Description) -> str:
    poll = next(iter(description.operations.values())).poll
    return repr(poll).replace(description.cli[0], "{cli}")


def _is_whole(both: Description, one: Description) -> bool:
    """Whether every call has kept its tool and what it cannot do without."""
    return next(iter(one.operations)) in both.operations and all(
        bool(operation.tool) == bool(one.operations[name].tool)
        and all(both.uses(word, name) == one.uses(word, name) for word in ("prompt", "session"))
        for name, operation in both.operations.items()
    )


def _common(one: Any, two: Any, clis: tuple[str, str]) -> Any:
    """What is the same in both but for the CLI's name, or None."""
    if one == two:
        return one
    if isinstance(one, dict) and isinstance(two, dict):
        shared = {key: _common(one[key], two[key], clis) for key in one if key in two}
        return {key: value for key, value in shared.items() if value is not None}
    if isinstance(one, str) and isinstance(two, str) and one.replace(clis[0], clis[1]) == two:
        return one.replace(clis[0], "{cli}")
    return None
