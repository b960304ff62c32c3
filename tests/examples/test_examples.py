"""The examples, from a wheel that is installed as the Action installs it. `make test-examples` runs these."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from action_runner import run_step
from support import ROOT, user_environment

pytestmark = pytest.mark.examples


@pytest.fixture(scope="module")
def runner_temp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runner")
    step = run_step("install", folder, folder, os.environ, {"python": sys.executable})
    assert step.status == 0, step.log
    return folder


def verdicts(report):
    return [(r["id"], r["cli_version"], r["verdict"]) for r in json.loads(report.read_text())["results"]]


@pytest.mark.parametrize("name", ["python", "node"])
def test_pytest_xdist_and_run_agree(name, runner_temp, tmp_path):
    project = shutil.copytree(ROOT / "examples" / name, tmp_path / name)
    scripts, node = runner_temp / "bridge-conformance/bin", tmp_path / "node-bin/node"
    node.parent.mkdir()
    node.symlink_to(shutil.which("node") or pytest.fail("the examples need Node"))
    env = user_environment(PATH=f"{scripts}:{node.parent}:/usr/bin:/bin")

    action = run_step("check", project, runner_temp, env, {})
    assert action.status == 0, f"{action.log}\nAfter a change to the guarantees: make example-baselines"
    expected = verdicts(Path(action.outputs["reports"], "report.json"))
    assert int(action.outputs["passed"]) > 0 and action.outputs["failed"] == "0"

    for workers in ("0", "2"):
        command = ["pytest", "-n", workers, f"--bridge-json={workers}.json"]
        done = subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert verdicts(project / f"{workers}.json") == expected
