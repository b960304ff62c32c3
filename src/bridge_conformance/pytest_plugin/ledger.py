"""Gathers the results of a session, wherever they ran, for the baseline, the reports and the summary."""

import json
from collections.abc import Iterator
from typing import TypeVar

import msgspec
import pytest

from bridge_conformance.baselines import Baselines
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import read_bridge
from bridge_conformance.pytest_plugin.choices import Choices
from bridge_conformance.reports import wording
from bridge_conformance.reports.files import write_reports
from bridge_conformance.results import Report, Result
from bridge_conformance.text import printable, shortened

T = TypeVar("T")


class Roll(msgspec.Struct):
    """What a session owes. Under xdist only the workers collect, so they send it along."""

    descriptions: list[str]  # from the rootdir
    unreached: list[Result]  # the result of each selected item, should it never run
    planned: list[tuple[str, str]]  # every bridge and id, unless the session is filtered


def packed(value: Roll | Result) -> str:
    """As ASCII, which any of xdist's channels carries."""
    return json.dumps(msgspec.to_builtins(value))


def _unpacked(text: str, kind: type[T]) -> T:
    return msgspec.convert(json.loads(text), kind)


class Ledger:
    def __init__(self, choices: Choices) -> None:
        self.roll: Roll | None = None
        self._choices = choices
        self._results: dict[tuple[str, str, str], Result] = {}
        self._report: Report | None = None
        self._problem = ""

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not self.roll and (text := getattr(report, "bridge_roll", None)):
            self.roll = _unpacked(text, Roll)
        if text := getattr(report, "bridge_result", None):
            result = _unpacked(text, Result)
            self._results[_key(result)] = result

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        choices = self._choices
        if not self.roll:
            if choices.reports or choices.update:
                self._problem = "No result of a bridge.yaml was selected, so nothing was written."
            return
        results = [self._results.get(_key(result), result) for result in self.roll.unreached]
        status = pytest.ExitCode.OK
        try:
            bridges = [read_bridge(session.config.rootpath / path) for path in self.roll.descriptions]
            baselines = Baselines(bridges, choices.baseline, choices.update)
            self._report = baselines.report(results, set(self.roll.planned), choices.strict)
            write_reports(self._report, choices.reports)
            if self._report.orphans:
                status = pytest.ExitCode.TESTS_FAILED
        except UsageError as error:
            self._problem, status = f"error: {error}", pytest.ExitCode.USAGE_ERROR
        session.exitstatus = session.exitstatus or status

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if lines := [*(_summary(self._report) if self._report else ()), *filter(None, [self._problem])]:
            terminalreporter.section("bridge-conformance")
            for line in lines:
                terminalreporter.line(printable(line))


def _key(result: Result) -> tuple[str, str, str]:
    return result.bridge, result.id, result.cli_version


def _summary(report: Report) -> Iterator[str]:
    """What pytest itself does not show."""
    if tolerated := wording.failures(r for r in report.results if not r.breaks(report.strict)):
        yield "These `should` guarantees are broken. --bridge-strict fails them and shows the evidence."
    for first, *_ in tolerated:
        yield f"  {first.bridge}: {first.guarantee}: {shortened(' '.join(first.message.split()))}"
    if report.orphans:
        yield "These baseline entries are stale. Remove them, or run with --bridge-update-baseline."
    yield from (f"  {orphan}" for orphan in report.orphans)
    yield f"{report.conclusion}: {wording.totals(report.results)}"
