import json
import subprocess

import pytest


@pytest.fixture
def claude(fake_claude):
    """Runs the fake to its end. `records` has the JSON lines that it printed."""

    def run(*arguments, input=""):
        done = subprocess.run(
            ["claude", *arguments], input=input, capture_output=True, encoding="utf-8", timeout=60
        )
        done.records = [json.loads(line) for line in done.stdout.split("\n") if line.startswith('{"')]
        return done

    return run
