"""An item: one result that a run owes."""

from dataclasses import dataclass

from bridge_conformance.cases import Bridge, Case
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.guarantee import Check, Guarantee


@dataclass(frozen=True, eq=False, kw_only=True)
class Item:
    bridge: Bridge
    guarantee: Guarantee
    check: Check
    scenario: str
    operation: str
    cli: Cli
    version: str
    case: Case | None = None
    reason: str = ""  # why there is no case
    untested: bool = False  # it has no case, and yet it applies
    concerns: bool = True  # whether the description has what the guarantee needs, releases aside
    gate: "Item | None" = None  # the control that must pass first
    hidden: bool = False  # a control on an older release that the user did not choose

    @property
    def id(self) -> str:
        parts = filter(None, [self.scenario, self.operation, self.check.variant, self.cli])
        return f"{self.guarantee.id}[{'/'.join(parts)}]"

    @property
    def gates(self) -> list["Item"]:
        return [*self.gate.gates, self.gate] if self.gate else []
