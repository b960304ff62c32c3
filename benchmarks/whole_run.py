"""A whole run against its floor, and the same run through pytest. Arguments: shipped bridges' names."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from measure import HARNESS, SCRIPTS, published, table, usage

from bridge_conformance.planning.bridges import shipped_bridges


def cpu_of_a_fake_call(folder):
    loop = "for n in $(seq 200); do codex --version; done"
    calls = usage(HARNESS, "fake", "answer", "--", "sh", "-c", loop, cwd=folder)
    return (calls.cpu - calls.own_cpu) / 200


def row(name, folder):
    for path in shipped_bridges()[name]:
        shutil.copy(path, folder / f"{path.stem}.bridge.yaml")
    run = usage(HARNESS, "run", name, "--json", "report.json", cwd=folder)
    assert run.status in (0, 1), f"the run of {name} ended with status {run.status}"
    results = [r for r in json.loads((folder / "report.json").read_text())["results"] if r["evidence"]]
    cases = {json.dumps(result["evidence"]["timeline"]): result for result in results}.values()
    calls = sum(event["text"].startswith("$ ") for case in cases for event in case["evidence"]["timeline"])
    bridge_cpu = run.cpu - run.own_cpu - calls * cpu_of_a_fake_call(folder)
    longest = max(case["seconds"] for case in cases)
    floor = max(bridge_cpu / os.cpu_count(), longest)
    through_pytest = usage(SCRIPTS / "pytest", "-q", "--tb=no", cwd=folder)
    assert through_pytest.status == run.status
    return [
        *(f"`{name}`", str(len(results)), str(len(cases))),
        *(f"{seconds:.1f} s" for seconds in (bridge_cpu, longest, run.own_cpu, run.seconds)),
        *(f"{run.seconds / floor:.2f}x", f"{through_pytest.seconds / run.seconds:.2f}x"),
    ]


if __name__ == "__main__":
    rows = []
    for bridge in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            rows.append(row(published(bridge), Path(scratch)))
    titles = ["Bridge", "Results", "Cases", "Its CPU", "Longest case", "Our CPU", "`run`", "Of the floor"]
    table("A whole run", [*titles, "pytest, of `run`"], *rows)
