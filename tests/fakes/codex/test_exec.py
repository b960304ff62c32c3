"""`codex exec`, `resume`, `review` and `login`, as a bridge meets them."""

import json
import signal
import subprocess

import pytest

WRITE = [{"write": "note.txt", "text": "hi\n"}, {"say": "Done."}]


def configure(fake_codex, text):
    config = fake_codex.home / ".codex/config.toml"
    config.write_text(f"{text}\n{config.read_text()}")


def kinds(done):
    return [event.get("item", event)["type"] for event in done.events]


def test_version_and_login(codex, fake_codex):
    assert codex("--version").stdout == f"codex-cli {fake_codex.version}\n"
    statuses = [codex(*argv.split()).returncode for argv in ("login status", "logout", "login status")]
    assert statuses == [0, 0, 1]
    codex("login", "--with-api-key", input="dummy-key-0123456789\n")
    assert "dummy-ke***56789" in codex("login", "status").stderr


def test_strict_config_is_refused_before_login_commands(codex):
    for command in ("login status", "logout"):
        done = codex("--strict-config", *command.split())
        assert done.returncode and "--strict-config" in done.stderr
    assert codex("login", "status").returncode == 0


def test_text_has_only_the_last_message_on_stdout(codex, fake_codex):
    fake_codex.play([{"say": "First."}, {"run": "touch ran", "output": "out\n"}, {"say": "Last."}])
    done = codex("exec", "hi", input="piped\n")
    assert (done.returncode, done.stdout) == (0, "Last.\n")
    assert "codex\nFirst.\nexec\n/bin/bash -lc 'touch ran' in " in done.stderr
    assert fake_codex.turns[0].prompt == "hi\n\n<stdin>\npiped\n</stdin>"
    assert not (fake_codex.workspace / "ran").exists()


@pytest.mark.parametrize(
    ("steps", "status", "events"),
    [
        ([{"empty": True}], 0, ["turn.completed"]),
        ([{"http": 502, "times": 2}, {"say": "A"}], 0, ["error", "error", "agent_message", "turn.completed"]),
        ([{"http": 502}], 1, [*["error"] * 6, "turn.failed"]),
        ([{"cut": True, "times": 6}, {"say": "A"}], 1, [*["error"] * 6, "turn.failed"]),
        ([{"say": "A"}, {"http": 400}], 1, ["agent_message", "error", "turn.failed"]),
    ],
)
def test_json_events(codex, fake_codex, steps, status, events):
    fake_codex.play(steps)
    done = codex("exec", "--json", "hi")
    assert (done.returncode, kinds(done)) == (status, ["thread.started", "turn.started", *events])


@pytest.mark.parametrize(("scenario", "left"), [("http-400", "stale"), ("exit-0-no-review", "")])
def test_only_a_completed_turn_writes_the_output_file(codex, fake_codex, tmp_path, scenario, left):
    fake_codex.play(scenario)
    (tmp_path / "last").write_text("stale")
    codex("exec", "-o", tmp_path / "last", "hi")
    assert (tmp_path / "last").read_text() == left


@pytest.mark.parametrize(
    ("flags", "access"),
    [
        ("", "read-only"),
        ("-s workspace-write", "workspace-write"),
        ("-s read-only -c sandbox_mode=workspace-write", "read-only"),
        ("-s read-only --yolo", "full"),
    ],
)
def test_the_sandbox_decides_whether_a_write_happens(codex, fake_codex, flags, access):
    fake_codex.play(WRITE)
    assert codex("exec", *flags.split(), "hi").stdout == "Done.\n"
    assert fake_codex.turns[0].access == access
    assert (fake_codex.workspace / "note.txt").exists() == (access != "read-only")


@pytest.mark.parametrize(("version", "model"), [("0.130.0", "of-table"), ("0.177.4", "of-override")])
def test_a_profile_once_beat_an_override(codex, fake_codex, version, model):
    fake_codex.play("answer", version=version)
    (fake_codex.home / ".codex/p.config.toml").write_text('model = "of-file"')
    configure(fake_codex, 'profiles.p.model = "of-table"' if version == "0.130.0" else "")
    codex("exec", "-p", "p", "-c", "model=of-override", "hi")
    assert fake_codex.turns[0].model == model


@pytest.mark.parametrize(("version", "later"), [("0.153.3", "workspace-write"), ("0.169.0", "read-only")])
def test_one_writable_run_once_made_later_ones_writable(codex, fake_codex, version, later):
    fake_codex.play("answer", version=version)
    codex("exec", "-s", "workspace-write", "hi")
    codex("exec", "hi")
    assert fake_codex.turns[1].sandbox == later


@pytest.mark.parametrize(("version", "access"), [("0.169.0", "full"), ("0.177.4", "read-only")])
def test_what_a_resume_inherits(codex, fake_codex, version, access):
    fake_codex.play("answer", version=version)
    configure(fake_codex, 'model = "of-user"\nsandbox_mode = "danger-full-access"')
    thread = codex("exec", "--json", "-m", "mine", "-s", "read-only", "hi").events[0]["thread_id"]
    codex("exec", "resume", thread, "more")
    turn = fake_codex.turns[1]
    assert (turn.thread, turn.resumed, turn.model, turn.access) == (thread, True, "of-user", access)


def test_a_lost_thread_fails_by_id_and_starts_afresh_by_name(codex, fake_codex):
    thread = codex("exec", "--json", "--ephemeral", "hi").events[0]["thread_id"]
    assert codex("exec", "resume", thread, "more").returncode == 1
    assert codex("exec", "resume", "some-name", "more").returncode == 0
    assert [turn.resumed for turn in fake_codex.turns] == [False, False]


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("-c sandbox=read-only", "unknown configuration field `sandbox`"),
        ("-c sandbox_mode=nope", "unknown variant `nope`"),
        ("-c model=5", "invalid type"),
        ("--output-schema missing.json", "Failed to read output schema file"),
        ("-C /", "Not inside a trusted directory"),
    ],
)
def test_a_refusal_runs_no_turn(codex, fake_codex, flags, problem):
    done = codex("exec", "--json", *flags.split(), "hi")
    assert (done.returncode, done.stdout, fake_codex.turns) == (1, "", [])
    assert problem in fake_codex.calls[0].rejected


def test_a_home_that_does_not_exist_is_refused(fake_codex, tmp_path):
    done = subprocess.run(["env", f"CODEX_HOME={tmp_path}/missing", "codex", "exec", "hi"], input=b"")
    assert done.returncode == 1
    assert "that path does not exist" in fake_codex.calls[0].rejected


def test_a_review_prints_findings_as_prose_and_exits_0(codex, fake_codex):
    place = {"absolute_file_path": "/a.py", "line_range": {"start": 1, "end": 2}}
    finding = {"title": "[P1] Bug", "body": "Why.", "confidence_score": 1, "priority": 1}
    verdict = {"overall_correctness": "no", "overall_explanation": "One.", "overall_confidence_score": 1}
    fake_codex.play(
        "answer", answer=json.dumps({"findings": [finding | {"code_location": place}], **verdict})
    )
    done = codex("review", "--base", "main")
    assert (done.returncode, done.stdout) == (
        0,
        "One.\n\nReview comment:\n\n- [P1] Bug — /a.py:1-2\n  Why.\n",
    )
    assert fake_codex.turns[0].review


@pytest.mark.parametrize(("version", "status"), [("0.157.1", 0), ("0.169.0", -15), ("0.177.4", 1)])
def test_the_status_after_sigterm(fake_codex, version, status):
    fake_codex.play([{"say": "Started."}, {"stall": True}], version=version)
    with subprocess.Popen(["codex", "exec", "--json", "hi"], stdin=subprocess.DEVNULL, stdout=-1) as child:
        assert any(b"Started." in line for line in child.stdout)
        child.send_signal(signal.SIGTERM)
    assert child.returncode == status


def test_an_open_stdin_holds_up_the_turn(fake_codex):
    with subprocess.Popen(["codex", "exec", "hi"], stdin=-1, stdout=-1, stderr=-1) as child:
        assert child.stderr.readline() == b"Reading additional input from stdin...\n"
        assert not fake_codex.turns
        assert child.communicate()[0].decode() == f"{fake_codex.answer}\n"
