import os
import shutil
from pathlib import Path

import pytest
from support import harness, write_yaml

from bridge_conformance.spec.scenario import find_scenario, shipped_scenarios

pytestmark = pytest.mark.real

STREAMS = {"codex": "exec-json", "claude": "partial-messages"}
WRITES = {"turns": [{"steps": [{"write": "notes.txt", "text": "hello\n"}, {"say": "Done."}]}]}
# Python runs a sitecustomize module first, so each of these changes the fake that verify then meets.
BREAKAGES = {
    "stdout": """
from bridge_conformance.fakes.process import Process
out = Process.out
Process.out = lambda self, text: out(self, text.replace('"output_tokens"', '"tokens"'))
""",
    "exit status": """
from bridge_conformance.fakes.player import FakePlayer
answer_call = FakePlayer.answer_call
async def failing(*arguments):
    return await answer_call(*arguments) + 1
FakePlayer.answer_call = failing
""",
    "the file notes.txt": """
from bridge_conformance.fakes.play import Play
Play.write = lambda self, step: True
""",
    "resolved options": """
from bridge_conformance.fakes.play import Play
steps = Play.steps
def with_full_access(self, process):
    self.turn.access = "full"
    return steps(self, process)
Play.steps = with_full_access
""",
}


def verify(released, *arguments, executable=None, **env):
    node = Path(shutil.which("node")).parent  # codex's launcher needs it
    env["PATH"] = os.pathsep.join([str(node), "/usr/bin", "/bin"])
    return harness(
        "verify", f"--{released.cli}", executable or released.executable, *arguments, env=env, timeout=3600
    )


def recorded_on(released):
    origins = {name: find_scenario(name).origin for name in shipped_scenarios()}
    return [
        name
        for name, origin in origins.items()
        if origin and released.version in (origin.recorded or {}).get(released.cli, ())
    ]


def test_what_is_said_to_be_recorded_is_what_the_release_does(released):
    names = recorded_on(released)
    assert "answer" in names
    done = verify(released, *names)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    # On some surfaces the host may be in the way, but each scenario must have been compared on one.
    assert "on every surface" not in done.stdout


@pytest.mark.parametrize("broken", [None, *BREAKAGES])
def test_a_broken_fake_is_caught(released, broken, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(BREAKAGES.get(broken, ""))
    scenario, surface = write_yaml(tmp_path / "writes.yaml", WRITES), STREAMS[released.cli]
    done = verify(released, scenario, "--surface", surface, PYTHONPATH=str(tmp_path))
    assert done.returncode == (1 if broken else 0), done.stdout + done.stderr
    assert not broken or f"{released.cli} {surface}: {broken}\n" in done.stdout


def test_a_write_of_what_a_file_already_holds_counts_only_if_it_is_allowed(released, tmp_path):
    """codex may write both times; claude may in its first turn, and not once it is resumed."""
    write = {"write": "notes.txt", "text": "hello\n"}
    scenario = write_yaml(
        tmp_path / "twice.yaml", {"turns": [{"steps": [write, write, {"say": "Done."}]}] * 2}
    )
    surfaces = {"codex": "exec-json", "claude": "resume"}
    done = verify(released, scenario, "--surface", surfaces[released.cli])
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_unknown_release_gets_a_drift_report(claude, tmp_path):
    newer = tmp_path / "claude"
    newer.write_text(
        f'#!/bin/sh\n[ "$1" = --version ] && exec echo "99.0.0 (Claude Code)"\n'
        f'echo "something new" >&2\nexec "{claude.executable}" "$@"\n'
    )
    newer.chmod(0o755)
    done = verify(claude, "answer", "--surface", "text", executable=newer)
    assert done.returncode == 1
    assert "Drift report: there is no fake for claude 99.0.0" in done.stdout
    assert "\n-something new\n" in done.stdout
