import asyncio
import json
import os
import sys

import pytest
from support import ROOT, harness, write_yaml

from bridge_conformance.fakes.foreground import run_in_foreground
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.shipped import one_release_each
from bridge_conformance.spec.scenario import find_scenario

THREAD = "01a2df09-7ee9-79a2-b150-b5e091ba005b"
STEPS = [{"steps": [{"say": "from the steps"}]}]
ONE_SHOT = [
    {"argv": ["exec", "--json", "{prompt}"], "turn": 1},
    {"stdout": f'{{"type":"thread.started","thread_id":"{THREAD}"}}\n'},
    {"wait": 30, "stdout": '{"type":"from.the.tape","prompt":"{prompt}"}\n'},
    {"exit": 7},
]


def rpc(way, turn=None, **record):
    return {way: json.dumps(record) + "\n"} | ({"turn": turn} if turn else {})


DUPLEX = [
    {"argv": ["app-server"]},
    rpc("stdin", id=1, method="thread/start"),
    rpc("stdout", id=1, result={"thread": {"id": THREAD}}),
    rpc("stdin", turn=1, id=2, method="turn/start", params={"threadId": THREAD}),
    rpc("stdout", id=2, result={}),
    rpc("stdout", method="item/fileChange/requestApproval", id=0),
    rpc("stdin", id=0, result={"decision": "accept"}),
    rpc("stdout", method="turn/completed", params={"threadId": THREAD, "from": "the tape"}),
    {"eof": True},
    {"exit": 0},
]


@pytest.fixture
def scenario(tmp_path):
    def write(tape, turns=STEPS, **more):
        return write_yaml(
            tmp_path / "seen.yaml", {"turns": turns, "calls": [{"cli": "codex", "tape": tape}], **more}
        )

    return write


def test_the_tape_speaks_and_the_options_still_resolve(scenario, repository, tmp_path, capfd, monkeypatch):
    async def play():
        cue, versions = Cue(find_scenario(str(scenario(ONE_SHOT)))), one_release_each({}, {})
        async with open_venue(tmp_path / "venue", cue, versions, FakePlayer()) as venue:
            call = "codex exec --json -m gpt-5.5 -s workspace-write 'say \"hi\"' </dev/null"
            return await run_in_foreground(["sh", "-c", call], venue.environment(os.environ)), venue.stage

    monkeypatch.chdir(repository)
    status, stage = asyncio.run(play())
    started, unknown = map(json.loads, capfd.readouterr().out.splitlines())
    (turn,) = stage.turns
    assert (status, unknown["prompt"]) == (7, 'say "hi"')
    assert (turn.model, turn.sandbox, turn.thread) == ("gpt-5.5", "workspace-write", started["thread_id"])
    assert turn.delivered and turn.thread != THREAD


@pytest.mark.parametrize("argv", [["codex", "exec", "hi"], ["claude", "-p", "hi"]])
def test_other_surfaces_play_the_steps(scenario, repository, argv):
    assert harness("fake", scenario(ONE_SHOT), "--", *argv, cwd=repository).stdout == "from the steps\n"


def test_edited_steps_take_the_place_of_their_tape(scenario, repository):
    file = scenario([ONE_SHOT[0] | {"checksum": "of others"}, *ONE_SHOT[1:]])
    assert (
        "from the steps"
        in harness("fake", file, "--", "codex", "exec", "--json", "hi", cwd=repository).stdout
    )


def test_a_command_line_that_the_release_refuses_is_still_refused(scenario, repository):
    done = harness(
        "fake", scenario(ONE_SHOT), "--", "codex", "exec", "--json", "--nope", "hi", cwd=repository
    )
    assert (done.returncode, done.stdout) == (2, "")


def test_in_real_time_a_wait_can_be_cut_short_by_a_signal(scenario, repository):
    bridge = """
import subprocess
cli = subprocess.Popen(["codex", "exec", "--json", "hi"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
cli.stdout.readline(); cli.terminate()
print(cli.stdout.read(), cli.wait())
"""
    done = harness(
        "fake", scenario(ONE_SHOT), "--real-time", "--", sys.executable, "-c", bridge, cwd=repository
    )
    assert done.stdout == "b'' -15\n"


@pytest.mark.parametrize(("decision", "from_tape"), [("accept", True), ("decline", False)])
def test_a_conversation_leaves_the_tape_where_the_caller_does(scenario, repository, decision, from_tape):
    file = scenario(DUPLEX, [{"steps": [{"write": "notes.txt", "text": "x"}, {"say": "Done."}]}])
    caller = [sys.executable, ROOT / "tests/caller.py", "app-server"]
    done = harness("fake", file, "--", *caller, cwd=repository, env={"DECISION": decision})
    assert done.returncode == 0, done.stderr
    assert "userAgent" in done.stdout  # the tape has no `initialize`
    assert THREAD not in done.stdout
    assert ("the tape" in done.stdout, (repository / "notes.txt").exists()) == (from_tape, from_tape)


@pytest.mark.parametrize(
    ("tape", "message"),
    [
        ([{"exit": 0}], "must begin with 'argv'"),
        ([{"argv": [], "stdout": "x"}], "exactly one of"),
        ([{"argv": []}, {"exit": 0, "split": [1]}], "'split' does not go with 'exit'"),
        ([{"argv": []}, {"stdout": "{token}"}], "unknown placeholder"),
    ],
)
def test_a_bad_tape_is_refused_with_its_line(scenario, tape, message):
    done = harness("fake", scenario(tape), "--", "true")
    assert done.returncode == 2
    assert "seen.yaml:" in done.stderr and message in done.stderr
