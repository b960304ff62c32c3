"""The hooks of a session that checks descriptions."""

import os
from collections.abc import Generator, Sequence
from pathlib import Path

import pytest

from bridge_conformance.checks.judge import Finding
from bridge_conformance.errors import UsageError
from bridge_conformance.planning import selection
from bridge_conformance.pytest_plugin.choices import read_choices
from bridge_conformance.pytest_plugin.distribution import MACHINES, is_result, machine_numbers
from bridge_conformance.pytest_plugin.ledger import Ledger, Roll, packed
from bridge_conformance.pytest_plugin.nodes import DescriptionFile, ResultItem
from bridge_conformance.pytest_plugin.runner import Runner
from bridge_conformance.running.verdicts import result
from bridge_conformance.text import printable


class Checking:
    def __init__(self, config: pytest.Config) -> None:
        try:
            self._choices = read_choices(config)
        except UsageError as error:
            raise pytest.UsageError(printable(str(error))) from None
        self._runner = Runner(self._choices, ahead=not config.getoption("usepdb", False))
        self._workerinput = getattr(config, "workerinput", None)
        self._ledger = Ledger(self._choices)
        self._unsent: Roll | None = None
        if self._workerinput is None and not config.getoption("collectonly"):
            config.pluginmanager.register(self._ledger, "bridge_conformance.ledger")

    def file(self, parent: pytest.Collector, path: Path) -> DescriptionFile:
        return DescriptionFile.from_parent(parent, path=path, runner=self._runner)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        ours = _ours(items)
        kept = set(selection.shard([test.item for test in _in_plan_order(ours)], *self._choices.shard))
        if others := [test for test in ours if test.item not in kept]:
            config.hook.pytest_deselected(items=others)
            items[:] = [test for test in items if not isinstance(test, ResultItem) or test.item in kept]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if not (ours := _ours(session.items)):
            return
        # Together, so that no other test runs, and patches this process, while cases run ahead.
        # The scheduler for xdist counts on finding them last.
        place = session.items.index(ours[0]) if self._workerinput is None else len(session.items)
        places = {test: place if is_result(test.nodeid) else n for n, test in enumerate(session.items)}
        session.items.sort(key=places.__getitem__)
        count = (self._workerinput or {}).get(MACHINES, 1)
        ids = [test.nodeid for test in session.items if is_result(test.nodeid)]
        machines = dict(zip(ids, machine_numbers(ids, count), strict=True))
        self._runner.expect({test.item: machines.get(test.nodeid, 0) for test in ours})
        self._ledger.roll = self._roll(_in_plan_order(ours), session.config.rootpath)
        self._unsent = self._ledger.roll if self._workerinput else None

    def _roll(self, tests: Sequence[ResultItem], root: Path) -> Roll:
        files, selected = dict.fromkeys(test.parent for test in tests), [test.item for test in tests]
        everything = [item for file in files for item in file.owed]
        filtered = selected != selection.shard(everything, *self._choices.shard)
        unreached = Finding("untested", "pytest did not get to run it")
        return Roll(
            descriptions=[os.path.relpath(file.path, root) for file in files],
            unreached=[result(item, unreached, None, self._runner.settings) for item in selected],
            planned=[] if filtered else [(item.bridge.name, item.id) for item in everything],
        )

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._unsent:
            vars(report)["bridge_roll"], self._unsent = packed(self._unsent), None
        if isinstance(item, ResultItem) and item.result and report.when == "call":
            vars(report).update(bridge_result=packed(item.result), bridge_verdict=item.result.verdict)
            report.duration = item.result.seconds  # the case's own, not pytest's wait for it
            if isinstance(report.longrepr, tuple):  # a skip would point into this plugin
                report.longrepr = (str(item.path), 1, report.longrepr[2])
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        is_untested = report.failed and getattr(report, "bridge_verdict", None) == "untested"
        return ("failed", "U", "UNTESTED") if is_untested else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        self._runner.stop()


def _ours(items: Sequence[pytest.Item]) -> list[ResultItem]:
    return [item for item in items if isinstance(item, ResultItem)]


def _in_plan_order(tests: Sequence[ResultItem]) -> list[ResultItem]:
    """Shards and reports must not depend on the order that other plugins choose."""
    files = sorted({test.parent for test in tests}, key=lambda file: file.path)
    positions = {item: n for n, item in enumerate(item for file in files for item in file.owed)}
    return sorted(tests, key=lambda test: positions[test.item])
