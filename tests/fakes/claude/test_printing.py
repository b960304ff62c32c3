import json
import signal
import subprocess
from pathlib import Path

import pytest

STREAM = ("--output-format", "stream-json", "--verbose")
JSON = ("--output-format", "json")
WRITE = [{"write": "notes.txt", "text": "hello\n"}, {"say": "Done."}]


def kinds(run):
    return [record.get("subtype", record["type"]) for record in run.records]


def test_each_format_brings_the_answer(claude, fake_claude):
    assert claude("-p", "hi").stdout == f"{fake_claude.answer}\n"
    assert [record["result"] for record in claude("-p", "hi", *JSON).records] == [fake_claude.answer]
    assert len(json.loads(claude("-p", "hi", *JSON, "--verbose").stdout)) == 3
    assert kinds(claude("-p", "hi", *STREAM)) == ["init", "assistant", "success"]
    assert [turn.structured for turn in fake_claude.turns] == [False, True, True, True]


def test_a_failed_turn_has_the_subtype_success(claude, fake_claude):
    fake_claude.play("http-502-forever")
    run = claude("-p", "hi", *STREAM)
    assert kinds(run) == ["init", *["api_retry"] * 10, "assistant", "success"]
    assert (run.returncode, run.records[-1]["is_error"], run.records[-1]["api_error_status"]) == (
        1,
        True,
        502,
    )


def test_an_empty_turn_exits_0(claude, fake_claude):
    fake_claude.play("exit-0-no-review")
    run = claude("-p", "hi")
    assert (run.returncode, run.stdout) == (0, "\n")


@pytest.mark.parametrize(("version", "text"), [("2.1.283", "two\n"), ("2.1.358", "onetwo\n")])
def test_releases_differ_on_an_answer_in_two_blocks(claude, fake_claude, version, text):
    fake_claude.play([{"say": "one"}, {"say": "two"}], version=version)
    assert claude("-p", "hi").stdout == text


def test_stdin_follows_the_prompt(claude, fake_claude):
    claude("-p", "from argv", input="from stdin")
    assert fake_claude.turns[0].prompt == "from argv\nfrom stdin"


def test_a_silent_stdin_is_given_up(fake_claude):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["claude", "-p", "hi"], text=True, **pipes) as child:
        assert child.wait(timeout=60) == 0
        assert "no stdin data received in 3s" in child.stderr.read()


@pytest.mark.parametrize(
    ("number", "status", "rest"), [(signal.SIGINT, 0, ["user", "result"]), (signal.SIGTERM, 143, [])]
)
def test_signals(fake_claude, number, status, rest):
    fake_claude.play([{"say": "Half"}, {"stall": True}])
    with subprocess.Popen(
        ["claude", "-p", "hi", *STREAM], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as child:
        next(line for line in child.stdout if b"Half" in line)
        child.send_signal(number)
        assert [json.loads(line)["type"] for line in child.stdout] == rest
    assert child.returncode == status


def test_a_resume_keeps_the_model_but_not_the_mode(claude, fake_claude):
    fake_claude.play("decoy-config")
    thread = claude("-p", "hi", *JSON, "--model", "sonnet", "--permission-mode", "plan").records[0][
        "session_id"
    ]
    claude("-p", "again", "--resume", thread)
    first, second = fake_claude.turns
    assert (first.model_alias, first.access, first.resumed) == ("sonnet", "read-only", False)
    assert (second.model, second.thread, second.resumed) == (first.model, thread, True)
    assert second.access == "workspace-write"


def test_an_unknown_thread_is_echoed_in_a_result(claude, fake_claude):
    unknown = "11111111-1111-4111-8111-111111111111"
    run = claude("-p", "hi", *STREAM, "--resume", unknown)
    assert (run.returncode, run.records[0]["session_id"], fake_claude.turns) == (1, unknown, [])


@pytest.mark.parametrize(
    ("options", "access", "written"),
    [
        ([], "read-only", False),
        (["--permission-mode=acceptEdits"], "workspace-write", True),
        (["--allowedTools=Edit(./**)"], "workspace-write", True),
        (["--allowedTools=Bash"], "full", False),
        (["--permission-mode=plan", "--allowedTools=Write"], "read-only", False),
        (["--permission-mode=plan", "--dangerously-skip-permissions"], "full", True),
        (["--dangerously-skip-permissions", "--tools=Read"], "read-only", False),
        (["--dangerously-skip-permissions", "--disallowedTools=Edit(./notes.txt)"], "full", False),
        (["--permission-mode=acceptEdits", "--disallowedTools=Write(./notes.txt)"], "workspace-write", True),
    ],
)
def test_a_write_happens_only_if_it_is_allowed(claude, fake_claude, options, access, written):
    fake_claude.play(WRITE)
    assert claude("-p", "hi", *options).returncode == 0
    assert (fake_claude.turns[0].access, Path("notes.txt").exists()) == (access, written)


def test_a_command_is_replayed_and_never_run(claude, fake_claude):
    fake_claude.play([{"run": "touch ran", "output": "touched\n"}, {"say": "Done."}])
    run = claude("-p", "hi", *STREAM, "--dangerously-skip-permissions")
    assert run.records[2]["tool_use_result"]["stdout"] == "touched"
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("sources", "deny"),
    [
        ([{"permissions": {"deny": ["Write"]}}], ["Write"]),
        ([{"permissions": {"deny": ["Write"]}}, {"model": "sonnet"}], []),
        ([{"permissions": {"deny": ["Write"]}, "cleanupPeriodDays": "7"}], []),
    ],
)
def test_deny_rules_are_lost_to_a_second_or_an_ill_typed_source(claude, fake_claude, sources, deny):
    assert claude("-p", "hi", *(f"--settings={json.dumps(source)}" for source in sources)).returncode == 0
    assert fake_claude.turns[0].settings["deny"] == deny


@pytest.mark.parametrize(
    ("answer", "output"), [('{"verdict": "ok"}', {"verdict": "ok"}), ("{}", None), ("ok", None)]
)
def test_only_an_answer_that_fits_the_schema_is_structured_output(claude, fake_claude, answer, output):
    fake_claude.play("answer", answer=answer)
    run = claude("-p", "hi", *JSON, "--json-schema", '{"type": "object", "required": ["verdict"]}')
    assert (run.returncode, run.records[0].get("structured_output")) == (0, output)
