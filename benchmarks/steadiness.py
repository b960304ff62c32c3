"""Repeats a run, half of the times with every core kept busy, and fails if a verdict changes.

Arguments: a shipped bridge's name, and the number of runs.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from measure import HARNESS, command, published


def results_of_one_run(name, busy):
    with ExitStack() as stack:
        for _ in range(os.cpu_count() * busy):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(spinner.kill)
        report = Path(stack.enter_context(tempfile.TemporaryDirectory()), "report.json")
        command(HARNESS, "run", name, "--json", report, check=False)()
        return json.loads(report.read_text())["results"]


if __name__ == "__main__":
    bridge, runs = published(sys.argv[1]), int(sys.argv[2])
    seen = defaultdict(dict)
    for number in range(runs):
        for result in results_of_one_run(bridge, busy=number % 2):
            seen[result["bridge"], result["id"]][result["verdict"]] = result["message"]
        unsteady = {key: verdicts for key, verdicts in seen.items() if len(verdicts) > 1}
        print(
            f"{bridge}, run {number + 1} of {runs}: {len(unsteady)} of {len(seen)} verdicts differ",
            flush=True,
        )
    sys.exit(f"Unsteady: {unsteady}" if unsteady else 0)
