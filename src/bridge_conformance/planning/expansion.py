"""Expands the catalogue over one bridge's operations, on one CLI release. Equal cases become one."""

from dataclasses import dataclass, replace

from bridge_conformance.cases import Ask, Bridge, Case
from bridge_conformance.planning.catalogue import Catalogue
from bridge_conformance.planning.items import Item
from bridge_conformance.shipped import Cli, choose_releases, releases, version_key
from bridge_conformance.spec.guarantee import Action, Check, Guarantee, Inputs, Option, Role
from bridge_conformance.spec.placeholders import names_in

_LACKS = {
    "mcp": "it is not an MCP server",
    "http": "it is not an HTTP server",
    "command": "it is not a command",
    "server": "it is not a server",
}
_MAX_ARGUMENT_BYTES = 2**17  # on Linux
_NO_MIN_TIMEOUT = "the shortest timeout that the bridge keeps to is not known; give it as `min_timeout`"
_OF_ONE_CALL = ("prompt", "timeout", "session")


@dataclass(frozen=True)
class Target:
    """A release to check against."""

    cli: Cli
    version: str
    fake: str  # the shipped release that stands for it
    named: bool = False  # if not, a fault of older releases runs on the newest of those
    real: bool = False


class Expansion:
    def __init__(
        self, bridge: Bridge, catalogue: Catalogue, target: Target, gate: Item | None = None
    ) -> None:
        """With a `gate`, this is an older release, which the bridge need not work on."""
        self._bridge, self._catalogue, self._target, self._gate = bridge, catalogue, target, gate
        self._description = bridge.description
        self._cases: dict[object, Case] = {}
        self._older: dict[str, Expansion] = {}
        self._controls: dict[str, Item] = {}  # by operation
        controls = (g for g in catalogue.guarantees.values() if g.role == "control")
        self._control_items = [item for guarantee in controls for item in self._items(guarantee)]

    def items(self) -> list[Item]:
        others = (g for g in self._catalogue.guarantees.values() if g.role != "control")
        return [*self._control_items, *(item for guarantee in others for item in self._items(guarantee))]

    def _items(self, guarantee: Guarantee) -> list[Item]:
        """A guarantee that does not concern this bridge at all still gets one item, which says why."""
        wanted = [(c, operation, name) for c in guarantee.checks for operation in c.when for name in c.given]
        reasons = [self._why_unconcerned(guarantee, *one) for one in wanted]
        if all(reasons):
            fitting = [n for n, one in enumerate(wanted) if one[1] in self._description.operations] or [0]
            blank = self._blank(guarantee, *wanted[fitting[0]])
            return [replace(blank, reason=str(reasons[fitting[0]]), concerns=False)]
        fit = [one for one, reason in zip(wanted, reasons, strict=True) if not reason]
        if self._is_too_old(self._target.version):
            reason = f"it needs {self._target.cli} {self._description.since[self._target.cli]} or later"
            return [replace(self._blank(guarantee, *one), reason=reason) for one in fit]
        return [self._item(guarantee, *one) for one in fit]

    def _why_unconcerned(
        self, guarantee: Guarantee, check: Check, operation: str, scenario: str
    ) -> str | None:
        claimed, cli = self._description.claimed(), self._target.cli
        if guarantee.claim and guarantee.claim not in claimed:
            return f"it does not claim {guarantee.claim}"
        needed = [action.do for _, action in _actions(check, operation) if not action.repeat]
        for name in (operation, *needed):
            if name not in self._description.operations:
                return f"it has no {name} operation"
        if guarantee.claim and operation not in claimed[guarantee.claim]:
            return f"it does not claim {guarantee.claim} for {operation}"
        for claim in check.unless:
            if operation in claimed.get(claim, ()) and operation in self._catalogue.called_under(claim):
                return f"it claims {claim} for {operation}"
        given = (option for one in (check, *(a for _, a in check.actions)) for option in _given(one))
        for feature in (*check.needs, *given):
            if feature not in self._bridge.features:
                return _LACKS.get(feature, f"its description has no {{{feature}}}")
        in_argv = "prompt" in names_in([self._description.command_line(operation), self._description.env])
        if in_argv and check.pad_prompt > _MAX_ARGUMENT_BYTES:
            return "it takes the prompt as an argument, and the system passes none that is so long"
        if cli not in check.cli or cli not in self._catalogue.scenarios[scenario].cli:
            return f"this does not happen with {cli}"
        return None

    def _blank(self, guarantee: Guarantee, check: Check, operation: str, scenario: str) -> Item:
        return Item(
            bridge=self._bridge,
            guarantee=guarantee,
            check=check,
            scenario=scenario,
            operation=operation,
            cli=self._target.cli,
            version=self._target.version,
            hidden=self._gate is not None and guarantee.role == "control",
        )

    def _item(self, guarantee: Guarantee, check: Check, operation: str, scenario: str) -> Item:
        target, item = self._target, self._blank(guarantee, check, operation, scenario)
        gate = self._controls.get(operation) or next(iter(self._controls.values()), self._gate)
        until = self._catalogue.scenarios[scenario].until.get(target.cli)
        if until and version_key(target.version) > version_key(until):
            older = choose_releases(target.cli, None, until)[0]
            if target.named or self._is_too_old(older):
                return replace(item, reason=f"{target.cli} has not done this since {until}")
            if older not in self._older:
                self._older[older] = Expansion(
                    self._bridge, self._catalogue, Target(target.cli, older, older, True), gate
                )
            return self._older[older]._item(guarantee, check, operation, scenario)
        version = target.fake
        if check.release == "too-old":
            version = next((v for v in reversed(releases(target.cli)) if self._is_too_old(v)), "")
            if target.real or not version:
                return replace(
                    item, reason=f"no {target.cli} at hand is older than the description's `since`"
                )
        case = self._case(check, operation, scenario, version)
        if self._description.min_timeout is None and "short_timeout" in names_in(
            [a.options for a in case.asks]
        ):
            return replace(item, reason=_NO_MIN_TIMEOUT, untested=True)
        if reason := target.real and _why_unplayable(case):
            return replace(item, reason=reason)
        item = replace(item, case=case, gate=gate)
        if guarantee.role == "control":
            self._controls.setdefault(operation, item)
        return item

    def _is_too_old(self, version: str) -> bool:
        return version_key(version) < version_key(self._description.since.get(self._target.cli, "0"))

    def _case(self, check: Check, operation: str, scenario: str, version: str) -> Case:
        inherited = {name: value for name, value in check.options.items() if name not in _OF_ONE_CALL}
        judged = Action(
            do=operation, play=scenario, options=check.options, pad_prompt=check.pad_prompt, files=check.files
        )
        actions = [one for one in _actions(check, operation) if one[1].do in self._description.operations]
        actions.insert(sum(role == "before" for role, _ in actions), ("judged", judged))
        asks = tuple(self._ask(role, action, inherited) for role, action in actions)
        stdin_open = check.stdin == "open" and self._description.kind == "command"
        manner = (tuple(check.env.items()), stdin_open, check.elicitation, check.interrupt, check.subject)
        key = (version, manner, *map(_identity, asks))
        return self._cases.setdefault(key, Case(self._bridge, self._target.cli, version, asks, *manner))

    def _ask(self, role: Role, action: Action, inherited: dict[Option, str | None]) -> Ask:
        options = {
            n: value for n, value in (inherited | action.options).items() if n in self._bridge.features
        }
        scenario, files = self._catalogue.scenarios[action.play], tuple(action.files.items())
        return Ask(
            role, action.do, scenario, options, action.pad_prompt, files, action.may_fail, action.repeat
        )


def _actions(check: Check, operation: str) -> list[tuple[Role, Action]]:
    """A resume needs a thread, so a plain ask comes first unless the check says what does."""
    opening: list[tuple[Role, Action]] = [("before", Action())]
    return opening * (operation == "resume" and not check.before) + check.actions


def _identity(ask: Ask) -> object:
    """Equal for equal calls, and hashable as an `Ask` is not."""
    inputs = (frozenset(ask.options.items()), ask.pad_prompt, ask.files)
    return ask.role, ask.operation, id(ask.scenario), inputs, ask.may_fail, ask.repeat


def _given(inputs: Inputs) -> list[str]:
    given: list[str] = [name for name, value in inputs.options.items() if value is not None]
    return given + ["prompt"] * bool(inputs.pad_prompt)


def _why_unplayable(case: Case) -> str | None:
    from bridge_conformance.upstream.limits import unplayable

    return next(filter(None, (unplayable(ask.scenario, case.cli) for ask in case.asks)), None)
