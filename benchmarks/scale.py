"""Time and memory as the catalogue and the stream grow."""

import tempfile
from pathlib import Path

import yaml
from measure import HARNESS, table, usage

from bridge_conformance.shipped import CATALOG, SCENARIOS

# It keeps none of the stream, so what grows is ours.
BRIDGE = {
    "name": "shell",
    "cli": "codex",
    "command": ["sh", "-c", "codex exec --json -o ../out - >/dev/null && grep . ../out"],
    "operations": {"ask": {"stdin": "{prompt}"}},
}


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump(data))


def renamed(value, names, suffix):
    """With each scenario's name changed, so that no copy shares a case with another."""
    if isinstance(value, dict):
        return {key: renamed(item, names if key != "then" else (), suffix) for key, item in value.items()}
    if isinstance(value, list):
        return [renamed(item, names, suffix) for item in value]
    return f"{value}{suffix}" if value in names else value


def catalogue_times(copies, folder):
    scenarios = {path.stem: path.read_text() for path in SCENARIOS.glob("*.yaml")}
    guarantees = [
        one for path in (CATALOG / "guarantees").glob("*.yaml") for one in yaml.safe_load(path.read_text())
    ]
    for name in ("scenarios", "guarantees"):
        (folder / name).mkdir(exist_ok=True)
    for suffix in (f"-{number}" for number in range(1, copies)):
        for name, text in scenarios.items():
            (folder / f"scenarios/{name}{suffix}.yaml").write_text(text)
        copy = [
            {key: value for key, value in one.items() if key != "role"}
            | renamed({key: one[key] for key in ("given", "also") if key in one}, scenarios, suffix)
            | {"id": one["id"] + suffix}
            for one in guarantees
        ]
        write(folder / f"guarantees/copy{suffix}.yaml", copy)
    return "not liveness and not cleanup"  # their fixed waits would hide the growth


def stream_of(megabytes, folder):
    steps = [{"think": "Reading the files. ", "repeat": 2**20 // 19}] * megabytes + [{"say": "{answer}"}]
    write(folder / "scenarios/big.yaml", {"turns": [{"steps": steps}]})
    guarantee = {"id": "big", "summary": "s", "fix": "f", "given": "big", "then": [{"outcome": "success"}]}
    write(folder / "guarantees/big.yaml", [guarantee])
    return "big"


def row(title, prepare, size):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write(folder / "bridge.yaml", BRIDGE)
        options = ["-k", prepare(size, folder), "--guarantees", "guarantees", "--scenarios", "scenarios"]
        run = usage(HARNESS, "run", *options, cwd=folder)
    assert run.status in ((0,) if prepare is stream_of else (0, 1)), f"{title} ended with status {run.status}"
    return [title.format(size), f"{run.seconds:.1f} s", f"{run.own_megabytes:.0f} MB"]


if __name__ == "__main__":
    table(
        "Growth",
        ["Input", "Time", "Our memory"],
        *(row("The catalogue, times {}", catalogue_times, copies) for copies in (1, 10)),
        *(row("A stream of {} MB", stream_of, megabytes) for megabytes in (20, 200)),
    )
