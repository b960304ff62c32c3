"""Times commands in turn, so that each ratio compares runs that met the same machine."""

import os
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil
from published import installed

SCRIPTS = Path(sys.executable).parent
HARNESS = SCRIPTS / "bridge-conformance"
QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def published(name):
    """Install a shipped description's bridge if it has to be, and put it on PATH."""
    if name in installed.DESCRIPTIONS:
        assert installed.install(name), f"install {name} first"
        folders = [installed.folder(name) / part for part in ("bin", "node_modules/.bin")]
        os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    return name


def command(*argv, **options):
    return partial(subprocess.run, argv, **({"check": True} | QUIET | options))


def interleaved(actions, rounds):
    """The median seconds of each action, after one round of warming up."""
    seconds = {name: [] for name in actions}
    for _ in range(rounds + 1):
        for name, action in actions.items():
            started = time.perf_counter()
            action()
            seconds[name].append(time.perf_counter() - started)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}


@dataclass
class Usage:
    status: int
    seconds: float
    cpu: float  # of the command and all its descendants
    own_cpu: float  # of the harness alone: the command and its worker
    own_megabytes: float  # the sum of their peaks


def usage(*argv, **options):
    started, cpu, memory = time.perf_counter(), {}, {}
    process = psutil.Popen(argv, **QUIET, **options)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(psutil.Error):
            for own in [process, *process.children()]:
                cpu[own.pid] = sum(own.cpu_times()[:2])
                memory[own.pid] = max(memory.get(own.pid, 0), _peak_bytes(own))
        time.sleep(0.05)
    _, status, total = ended
    return Usage(
        os.waitstatus_to_exitcode(status),
        time.perf_counter() - started,
        total.ru_utime + total.ru_stime,
        sum(cpu.values()),
        sum(memory.values()) / 2**20,
    )


def _peak_bytes(process):
    """Linux remembers the peak between our samples."""
    with suppress(OSError, IndexError):
        return 1024 * int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
    return process.memory_info().rss


def table(title, *rows):
    print(f"\n{title}\n")
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(row) + " |", flush=True)


def ratios(title, seconds):
    """Each time, against the first."""
    base = next(iter(seconds.values()))
    rows = ([name, f"{value * 1000:,.1f} ms", f"{value / base:.2f}x"] for name, value in seconds.items())
    table(title, ["Command", "Median", "Ratio"], *rows)
