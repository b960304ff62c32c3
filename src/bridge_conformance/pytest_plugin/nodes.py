"""A description is a file of tests, and each result that it owes is one test."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from msgspec import structs

from bridge_conformance.baselines import Baselines
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import read_bridge
from bridge_conformance.planning.items import Item
from bridge_conformance.pytest_plugin.runner import Runner
from bridge_conformance.reports import wording
from bridge_conformance.results import Result
from bridge_conformance.text import printable


class DescriptionFile(pytest.File):
    def __init__(self, *, runner: Runner, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.runner = runner

    def collect(self) -> Iterator["ResultItem"]:
        choices = self.runner.choices
        try:
            bridge = read_bridge(Path(os.path.relpath(self.path)))
            self.owed = self.runner.plan(bridge)
            self.baselines = Baselines([bridge], choices.baseline, choices.update)
        except UsageError as error:
            raise self.CollectError(printable(str(error))) from None
        for mark in dict.fromkeys(map(_family_mark, self.owed)):
            if not any(line.startswith(f"{mark}:") for line in self.config.getini("markers")):
                self.config.addinivalue_line("markers", f"{mark}: a family of guarantees")
        repeats = Counter((item.cli, item.id) for item in self.owed)
        on_several_releases = {cli for (cli, _), count in repeats.items() if count > 1}
        for item in self.owed:
            name = f"{item.id[:-1]}-{item.version}]" if item.cli in on_several_releases else item.id
            # Left to itself, pytest 9.2 would not match an id with brackets to its record for --lf.
            yield ResultItem.from_parent(self, name=name, nodeid=f"{self.nodeid}::{name}", item=item)


class ResultItem(pytest.Item):
    parent: DescriptionFile

    def __init__(self, *, item: Item, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.item = item
        self.result: Result | None = None  # before the baseline
        for mark in ("bridge", f"bridge_{item.guarantee.level}", f"bridge_{item.cli}", _family_mark(item)):
            self.add_marker(mark)

    def runtest(self) -> None:
        choices = self.parent.runner.choices
        self.result = self.parent.runner.result_of(self.item)
        result = self.parent.baselines.apply(self.result)
        if choices.update:
            verdict = "known" if result.verdict == "fail" else result.verdict
            result = structs.replace(result, verdict=verdict, stale=False)
        if result.stale:
            _fail("the baseline lists it, but it no longer fails: remove it, or use --bridge-update-baseline")
        elif result.verdict == "not-applicable":
            pytest.skip(printable(result.message))
        elif result.verdict in ("untested", "error") and not result.evidence:
            _fail(result.message)
        elif result.verdict != "pass":
            if result.verdict == "known":
                pytest.xfail(printable(f"known: {result.reason or result.message}"))
            elif result.verdict == "fail" and not result.breaks(choices.strict):
                pytest.xfail(printable(f"should: {result.message}"))
            account = (field for field in wording.account(result) if field[0] != "Found")
            _fail(f"{result.message}\n\n{wording.as_plain_text(account)}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, printable(f"{self.name} in {self.item.bridge.name}")


def _family_mark(item: Item) -> str:
    return "bridge_" + item.guarantee.id.partition(".")[0].replace("-", "_")


def _fail(text: str) -> None:
    pytest.fail(printable(text), pytrace=False)
