"""Under xdist, gives each machine's share of the results to one of its workers.

One worker can fill a machine, since it runs its cases at once. Two would repeat the cases and controls
that their results share, and neither could give a timing failure its second run alone.
"""

import re
from collections.abc import Sequence
from typing import Any

Node = Any  # xdist's WorkerController
MACHINES = "bridge_conformance_machines"  # in xdist's workerinput: over how many the results are spread


def is_result(nodeid: str) -> bool:
    """For xdist's controller, which sees only ids. A file outside the rootdir may have no name in them."""
    return bool(re.match(r"(.*bridge\.yaml)?::[\w.-]+\[.*/(codex|claude)[-.\d]*\]$", nodeid))


def machine_of(spec: Any) -> str:
    """Where one of xdist's workers runs."""
    return str(spec.ssh or spec.vagrant_ssh or spec.socket or spec.via or "")


def machines_of(node: Node) -> list[str]:
    """Those of the whole session that this worker belongs to."""
    return list(dict.fromkeys(map(machine_of, node.nodemanager.specs)))


def machine_numbers(nodeids: Sequence[str], count: int) -> list[int]:
    """For each result. Those of one description on one CLI release share a control, and stay together."""
    units = [(nodeid.partition("::")[0], nodeid.rpartition("/")[2]) for nodeid in nodeids]
    numbers = {unit: number % count for number, unit in enumerate(dict.fromkeys(units))}
    return [numbers[unit] for unit in units]


class Scheduler:
    """Sends the results, which come last in a collection, and leaves all other tests to xdist's scheduler."""

    def __init__(self, inner: Any, nodeids: Sequence[str], machines: Sequence[str]) -> None:
        self._inner, self._nodeids = inner, list(nodeids)
        self._first = sum(not is_result(nodeid) for nodeid in nodeids)
        shares = machine_numbers(nodeids[self._first :], len(machines))
        self._unsent = [
            (machine, [index for index, share in enumerate(shares, self._first) if share == number])
            for number, machine in enumerate(machines)
            if number in shares
        ]
        self._sent: dict[Node, list[int]] = {}  # has the nodes that have collected

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)

    @property
    def tests_finished(self) -> bool:
        return not self._unsent and bool(self._inner.tests_finished)

    @property
    def has_pending(self) -> bool:
        return any(self._sent.values()) or bool(self._inner.has_pending)

    def add_node_collection(self, node: Node, nodeids: Sequence[str], *groups: Sequence[Any] | None) -> None:
        if list(nodeids) != self._nodeids:  # it reports the difference
            self._inner.add_node_collection(node, nodeids, *groups)
            return
        self._sent[node] = []
        if self._first or not self._inner.collection_is_completed:  # it takes no latecomer with no tests
            others = (names and names[: self._first] for names in groups)
            self._inner.add_node_collection(node, nodeids[: self._first], *others)

    def schedule(self) -> None:
        nodes = [node for node in self._sent if not node.shutting_down]
        while nodes and self._unsent:
            machine, indices = self._unsent.pop()
            node = max(nodes, key=lambda node: machine_of(node.gateway.spec) == machine)
            self._sent[node] += indices
            node.send_runtest_some(indices)
        self._inner.schedule()

    def mark_test_complete(self, node: Node, index: int, duration: float = 0) -> None:
        if index in self._sent.get(node, ()):
            self._sent[node].remove(index)
        else:
            self._inner.mark_test_complete(node, index, duration)

    def remove_node(self, node: Node) -> str | None:
        """The test that it died in, if it did. Its successor gets the results that it still owed."""
        owed = self._sent.pop(node, [])
        crashed: str | None = self._inner.remove_node(node) if node in self._inner.nodes else None
        if owed and not crashed:
            crashed = self._nodeids[owed.pop(0)]
        if owed:
            self._unsent.append((machine_of(node.gateway.spec), owed))
        return crashed
