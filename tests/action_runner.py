"""Runs a step of action.yml as GitHub's runner does."""

import re
import subprocess
from dataclasses import dataclass

import yaml
from support import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}


@dataclass
class Step:
    status: int
    log: str
    outputs: dict  # the action's
    summary: str


def run_step(name, workspace, runner_temp, env, inputs):
    values = {key: about["default"] for key, about in ACTION["inputs"].items()} | inputs

    def expand(text):
        return re.sub(r"\$\{\{ inputs\.([\w-]+) \}\}", lambda match: values[match[1]], text)

    step, files = STEPS[name], {key: runner_temp / key for key in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    for file in files.values():
        file.write_text("")
    (runner_temp / "step.sh").write_text(expand(step["run"]))
    own = {key: expand(value) for key, value in step["env"].items()}
    done = subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", runner_temp / "step.sh"],
        cwd=workspace / expand(step.get("working-directory", ".")),
        env={**env, **files, "RUNNER_TEMP": runner_temp, "GITHUB_ACTION_PATH": ROOT, **own},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    written = dict(line.split("=", 1) for line in files["GITHUB_OUTPUT"].read_text().splitlines())
    by_expression = {f"${{{{ steps.{name}.outputs.{key} }}}}": value for key, value in written.items()}
    outputs = {key: by_expression.get(about["value"], "") for key, about in ACTION["outputs"].items()}
    return Step(done.returncode, done.stdout, outputs, files["GITHUB_STEP_SUMMARY"].read_text())
