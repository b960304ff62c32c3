"""How soon a command answers, against importing pytest."""

import subprocess
import sys

from measure import HARNESS, command, interleaved, ratios

runs = []


def first_line():
    run = subprocess.Popen([HARNESS, "run", "reference-command"], stdout=subprocess.PIPE)
    assert run.stdout.readline().startswith(b"Checking")
    runs.append(run)


def stop_run():
    runs[-1].terminate()
    runs.pop().communicate()


if __name__ == "__main__":
    actions = {
        '`python -c "import pytest"`': command(sys.executable, "-c", "import pytest"),
        "`--help`": command(HARNESS, "--help"),
        "`list`": command(HARNESS, "list"),
        "the first line of `run`": first_line,
        "untimed": stop_run,
    }
    seconds = interleaved(actions, 15)
    del seconds["untimed"]
    ratios("Start-up", seconds)
