"""The Action's step that checks, on this installation. test_examples.py runs the step that installs."""

import shutil
import subprocess
from pathlib import Path

import pytest
from action_runner import ACTION, STEPS, run_step
from pytest_support import FLAWED
from shell_bridges import CREDULOUS, EMPTY, SOUND, describe
from support import ROOT, SCRIPTS, user_environment, write_yaml


@pytest.fixture
def check(tmp_path, tmp_path_factory):
    runner_temp = tmp_path_factory.mktemp("runner")
    (runner_temp / "bridge-conformance").symlink_to(SCRIPTS.parent)
    return lambda inputs: run_step("check", tmp_path, runner_temp, user_environment(), inputs)


def test_a_failure_fails_the_step_and_still_gives_outputs_and_a_summary(tmp_path, check):
    (tmp_path / "my project").mkdir()
    describe(tmp_path / "my project", CREDULOUS, "one.bridge.yaml", name="one")
    describe(tmp_path / "my project", SOUND, "the other.yaml", name="other")
    step = check(
        {"working-directory": "my project", "bridges": "one.bridge.yaml\nthe other.yaml\n", "select": EMPTY}
    )
    reports = Path(step.outputs.pop("reports"))
    assert step.status == 1
    assert step.outputs == {"status": "1", "passed": "3", "failed": "1", "known": "0", "untested": "0"}
    assert sorted(path.suffix for path in reports.glob("report.*")) == [".html", ".json", ".md", ".xml"]
    assert "does not conform" in step.summary


def test_strict_and_the_release_are_passed_on(tmp_path, check):
    describe(tmp_path, FLAWED)
    inputs = {"select": "cause-reported and http-400", "codex-version": "0.157.1"}
    lenient, strict = check(inputs), check(inputs | {"strict": "true"})
    assert (lenient.status, strict.status) == (0, 1)
    assert "codex 0.157.1" in strict.log


@pytest.mark.parametrize("name", sorted(ACTION["inputs"].keys() - {"python", "working-directory"}))
def test_an_input_stays_text(tmp_path, check, name):
    describe(tmp_path, SOUND, cli=["codex", "claude"])
    step = check({name: "$(touch ran) `touch ran` '; touch ran; \"; touch ran\n::error::spoken"})
    assert (step.status, step.outputs["status"]) == (2, "2")
    assert not (tmp_path / "ran").exists()


def test_a_bridge_is_never_an_option(tmp_path, check):
    step = check({"bridges": "--\ntouch\nran\n{prompt}"})
    assert step.status == 2 and "error: --: No such file" in step.log


def test_workflow_commands_are_off_while_a_bridge_is_quoted(tmp_path, check):
    describe(tmp_path, "echo '::error::spoken'")
    first, *quoted, last = check({"select": "answer-delivered"}).log.splitlines()
    assert last == f"::{first.removeprefix('::stop-commands::')}::" and len(last) > 32
    assert "::error::spoken" in "\n".join(quoted)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_workflows_and_the_steps(repository):
    """It reads only workflows, so the Action's steps are dressed as one."""
    workflows = repository / ".github/workflows"
    for example in (ROOT / "examples").glob("*/.github/workflows"):
        shutil.copytree(example, workflows, dirs_exist_ok=True)
    (repository / ".bridge-conformance").mkdir()
    shutil.copy(ROOT / "action.yml", repository / ".bridge-conformance")
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": list(STEPS.values())}
    write_yaml(workflows / "steps.yml", {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}})
    done = subprocess.run(["actionlint"], cwd=repository, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
