import json
import subprocess
from pathlib import Path

import pytest


class Host:
    """The other end of `--input-format stream-json`."""

    def __init__(self, child):
        self.child = child

    def send(self, kind, **fields):
        print(json.dumps({"type": kind, **fields}), file=self.child.stdin, flush=True)

    def until(self, kind):
        return next(record for record in map(json.loads, self.child.stdout) if record["type"] == kind)

    def say(self, text):
        self.send("user", message={"role": "user", "content": text})

    def control(self, subtype, **fields):
        self.send("control_request", request_id="1", request={"subtype": subtype, **fields})
        return self.until("control_response")["response"]

    def leave(self):
        self.child.stdin.close()
        return self.child.wait(timeout=60)


@pytest.fixture
def host(fake_claude):
    argv = ["claude", "--output-format=stream-json", "--verbose", "--input-format=stream-json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*argv, "--permission-prompt-tool=stdio"], text=True, **pipes) as child:
        yield Host(child)
        child.kill()


def test_turns_share_a_thread_and_follow_the_controls(host, fake_claude):
    assert "sonnet" in [model["value"] for model in host.control("initialize")["response"]["models"]]
    host.say("one")
    host.until("result")
    host.control("set_model", model="sonnet")
    host.control("set_permission_mode", mode="acceptEdits")
    assert host.control("set_permission_mode", mode="bypassPermissions")["subtype"] == "error"
    host.say("two")
    assert host.until("result")["result_index"] == 1
    assert host.leave() == 0
    first, second = fake_claude.turns
    assert (second.prompt, second.model_alias, second.sandbox) == ("two", "sonnet", "acceptEdits")
    assert (second.thread, second.resumed, second.duplex) == (first.thread, True, True)


@pytest.mark.parametrize(
    "reply", [{"behavior": "allow"}, {"behavior": "deny", "message": "No."}, {"ok": True}]
)
def test_the_bridge_decides_on_a_write(host, fake_claude, reply):
    fake_claude.play([{"write": "notes.txt"}, {"say": "Done."}])
    host.say("hi")
    key = host.until("control_request")["request_id"]
    host.send("control_response", response={"subtype": "success", "request_id": key, "response": reply})
    allowed = reply.get("behavior") == "allow"
    assert len(host.until("result")["permission_denials"]) == (not allowed)
    [question] = fake_claude.turns[0].questions
    assert (question.answered, question.approved, Path("notes.txt").exists()) == (True, allowed, allowed)


def test_a_closed_stdin_denies(host, fake_claude):
    fake_claude.play([{"write": "notes.txt"}, {"say": "Done."}])
    host.say("hi")
    host.until("control_request")
    assert host.leave() == 0
    assert not fake_claude.turns[0].questions[0].answered
    assert not Path("notes.txt").exists()


def test_the_turn_after_an_interrupt_works_and_sets_the_status(host, fake_claude):
    fake_claude.play(
        {"turns": [{"steps": [{"say": "Half"}, {"stall": True}]}, {"steps": [{"say": "Whole"}]}]}
    )
    host.say("one")
    host.until("assistant")
    host.control("interrupt")
    assert host.until("result")["terminal_reason"] == "aborted_streaming"
    host.say("two")
    assert host.until("result")["result"] == "Whole"
    assert host.leave() == 0


def test_a_line_that_is_not_json_ends_the_process(host):
    print("not json", file=host.child.stdin, flush=True)
    assert host.child.wait(timeout=60) == 1
