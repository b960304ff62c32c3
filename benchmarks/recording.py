"""What `record` costs a call that prints a large stream."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import table

MEGABYTES, ROUNDS = 10, 3
RATES = (0.5, 1000)  # megabytes a second
CLI = f"""#!{sys.executable} -IS
import json, os, sys, time
if sys.argv[1] == "--version":
    sys.exit(print("codex-cli 0.177.4"))
started, rate = time.monotonic(), float(sys.argv[-1])
for n in range({MEGABYTES} * 1000):
    item = dict(id=f"item_{{n}}", type="command_execution", aggregated_output=f"line {{n:08}}\\n" * 60)
    os.write(1, json.dumps(dict(type="item.updated", item=item)).encode() + b"\\n")
    time.sleep(max(0, started + n / 1000 / rate - time.monotonic()))
"""
BRIDGE = """
import json, subprocess, sys, time
started = time.monotonic()
with subprocess.Popen(["codex", "exec", "--json", sys.argv[1]], stdout=subprocess.PIPE) as cli:
    for line in cli.stdout:
        json.loads(line)
print(time.monotonic() - started)
"""


def seconds(argv, folder):
    """Of the call as the bridge sees it, and of the whole command."""
    env = {"PATH": f"{folder}{os.pathsep}{os.defpath}", "HOME": folder}
    started = time.monotonic()
    done = subprocess.run(
        argv, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=True
    )
    return float(done.stdout), time.monotonic() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "codex").write_text(CLI)
        Path(folder, "codex").chmod(0o755)
        record = [sys.executable, "-m", "bridge_conformance", "record", "--force", "seen.yaml", "--"]
        rows = []
        for rate in RATES:
            bridge = [sys.executable, "-c", BRIDGE, str(rate)]
            rounds = [(*seconds(bridge, folder), *seconds(record + bridge, folder)) for _ in range(ROUNDS)]
            call, whole, recorded_call, recorded_whole = map(statistics.median, zip(*rounds, strict=True))
            ratios = (f"{recorded_call / call:.2f}x", f"{recorded_whole / whole:.2f}x")
            rows.append([f"{MEGABYTES / call:.1f} MB/s", f"{call:.2f} s", *ratios])
    table(f"Recording {MEGABYTES} MB", ["The CLI prints", "Without", "The call", "The whole command"], *rows)
