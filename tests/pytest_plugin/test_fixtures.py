"""`fake_codex` and `fake_claude`, as an author's tests use them."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bridge_conformance import FakeCli, Turn


def run(*argv, input=""):
    return subprocess.run(argv, input=input, capture_output=True, text=True, timeout=60)


def test_it_answers_and_records_the_resolved_options(fake_codex):
    done = run("codex", "exec", "-c", "model=mine", "--sandbox=workspace-write", "-", input="Hello")
    assert done.stdout.strip() == fake_codex.answer
    [turn] = fake_codex.turns
    assert isinstance(fake_codex, FakeCli) and isinstance(turn, Turn)
    assert (turn.prompt, turn.model, turn.sandbox) == ("Hello", "mine", "workspace-write")
    assert (turn.cwd, turn.argv[0]) == (str(fake_codex.workspace), "exec")


def test_each_cli_plays_its_own_scenario(fake_codex, fake_claude):
    fake_codex.play("http-400")
    fake_claude.play("answer", answer="42 {braces}")
    assert run("codex", "exec", "one").returncode == 1
    assert run("claude", "-p", "two").stdout == "42 {braces}\n"
    assert [turn.prompt for turn in (*fake_codex.turns, *fake_claude.turns)] == ["one", "two"]


def test_an_inline_scenario_is_steps_or_a_whole_one(fake_claude):
    fake_claude.play([{"say": "You said: {prompt} 🙂"}])
    assert run("claude", "-p", "hi").stdout == "You said: hi 🙂\n"
    fake_claude.play({"turns": [{"steps": [{"say": "first"}]}, {"steps": [{"say": "later"}]}]})
    assert [run("claude", "-p", "hi").stdout for _ in range(3)] == ["first\n", "later\n", "later\n"]


def test_a_thread_outlives_its_scenario(fake_claude):
    thread = json.loads(run("claude", "-p", "--output-format=json", "hi").stdout)["session_id"]
    fake_claude.play([{"say": "again"}])
    assert run("claude", "-p", "--resume", thread, "more").stdout == "again\n"
    assert [(turn.thread, turn.resumed) for turn in fake_claude.turns] == [(thread, False), (thread, True)]


def test_the_scenario_sets_up_the_user(fake_codex):
    steps = [{"steps": [{"say": "ok"}]}]
    fake_codex.play({"config": {"model": "theirs"}, "turns": steps})
    run("codex", "exec", "hi")
    assert fake_codex.turns[0].model == "theirs"
    fake_codex.play({"config": {"logged_in": False}, "turns": steps})
    assert run("codex", "login", "status").returncode == 1
    fake_codex.play("cli-not-installed")
    assert shutil.which("codex") is None


def test_a_release_can_be_named(fake_codex):
    assert run(fake_codex.play("answer", version="0.130.0").executable, "--version").stdout.endswith(
        "0.130.0\n"
    )


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ("anwser", "did you mean 'answer'"),
        ([{"sya": "x"}], "did you mean 'say'"),
        ("missing.yaml", "missing.yaml: No such file"),
        ({"cli": "claude", "turns": [{"steps": [{"say": "x"}]}]}, "does not happen with codex"),
    ],
)
def test_a_bad_scenario_fails_with_the_reason(fake_codex, scenario, message):
    with pytest.raises(pytest.fail.Exception, match=message):
        fake_codex.play(scenario)


def test_writes_land_in_a_scratch_repository(fake_codex, pytestconfig):
    fake_codex.play([{"write": "made.txt", "text": "x\n"}, {"say": "done"}])
    run("codex", "exec", "--sandbox", "workspace-write", "go")
    assert (fake_codex.workspace / "made.txt").read_text() == "x\n"
    assert Path.cwd() == fake_codex.workspace != pytestconfig.rootpath


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.anyio
async def test_an_async_test_runs_calls_side_by_side(fake_claude):
    async def ask(prompt):
        process = await asyncio.create_subprocess_exec(
            "claude", "-p", prompt, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
        )
        return (await process.communicate())[0]

    fake_claude.play([{"say": "{prompt}"}])
    assert await asyncio.gather(ask("a"), ask("b")) == [b"a\n", b"b\n"]


@pytest.fixture
def users_clis(project, monkeypatch):
    """Stand-ins for a user's own CLIs and keys. The file that is returned exists once either has run."""
    folder, witness = project.mkdir("installed"), project.path / "real-cli-ran"
    for name in ("codex", "claude", "neighbour"):
        (folder / name).write_text(f"#!/bin/sh\ntouch '{witness}'\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    monkeypatch.setenv("OPENAI_API_KEY", "the-users-key")
    return witness


def test_the_users_clis_home_and_keys_are_out_of_reach_until_the_test_ends(project, users_clis):
    project.makepyfile("""
        import os, shutil

        BEFORE, CWD = dict(os.environ), os.getcwd()

        def test_inside(fake_codex):
            assert shutil.which("codex") == str(fake_codex.executable)
            assert shutil.which("neighbour") and not shutil.which("claude")
            assert os.environ["HOME"] == str(fake_codex.home) and "OPENAI_API_KEY" not in os.environ
            fake_codex.play("cli-not-installed")
            assert not shutil.which("codex")

        def test_afterwards():
            assert (os.environ | {"PYTEST_CURRENT_TEST": ""}) == BEFORE | {"PYTEST_CURRENT_TEST": ""}
            assert os.getcwd() == CWD
    """)
    project.runpytest_subprocess().assert_outcomes(passed=2)


def test_a_cli_that_was_found_on_import_is_not_started(project, users_clis):
    project.makepyfile("""
        import os, shutil, subprocess

        CODEX, ENV = shutil.which("codex"), dict(os.environ)

        def test_by_path(fake_codex):
            subprocess.run([CODEX, "exec", "hi"])

        def test_by_environment(fake_codex):
            try:
                subprocess.run(["claude", "-p", "hi"], env=ENV)
            except BaseException:
                pass
    """)
    result = project.runpytest_subprocess()
    result.assert_outcomes(passed=1, failed=1, errors=2)
    result.stdout.fnmatch_lines(["the real */installed/claude was about to start*"])
    assert not users_clis.exists()


def test_what_the_fake_could_not_play_is_an_error_whatever_the_test_asserts(project):
    project.makepyfile("""
        import http.client, os, subprocess

        def test_unmodelled(fake_codex):
            subprocess.run(["codex"], stdin=os.openpty()[1])

        def test_bug(fake_codex, monkeypatch):
            monkeypatch.setattr("bridge_conformance.fakes.codex.main", None)
            subprocess.run(["codex", "exec", "hi"])

        def test_bundled_cli(fake_codex):
            service = http.client.HTTPConnection(os.environ["ANTHROPIC_BASE_URL"].removeprefix("http://"))
            service.request("POST", "/v1/messages")
            service.getresponse()
    """)
    result = project.runpytest_subprocess()
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.assert_outcomes(passed=3, errors=3)
    result.stdout.fnmatch_lines(
        [
            "the fake codex does not model the interactive interface",
            "the fake codex has a bug:",
            "a real claude was started in place of the fake, and sent POST /v1/messages",
        ]
    )


SNAPSHOT_TEST = """
    import subprocess, tempfile

    def test_it(fake_codex, snapshot, tmp_path, pytestconfig):
        fake_codex.play("scenarios/mine.yaml")
        out = tempfile.mkdtemp() + "/answer.txt"
        folders = ["--add-dir", tmp_path, "--add-dir", pytestconfig.rootpath, "-C", fake_codex.workspace]
        subprocess.run(["codex", "exec", "-o", out, *folders, "one"], check=True)
        subprocess.run(["codex", "exec", "resume", fake_codex.turns[0].thread, "two"], check=True)
        subprocess.run(["codex", "exec", "three"], check=True)
        assert fake_codex.transcript() == snapshot
        assert open(out).read() == "from a file"
"""


def test_a_snapshot_holds_in_another_place_and_notices_a_change(project, tmp_path):
    test = project.makepyfile(test_it=SNAPSHOT_TEST)
    (project.mkdir("scenarios") / "mine.yaml").write_text("turns: [{steps: [{say: from a file}]}]")
    project.runpytest_subprocess("--snapshot-update", "--bridge-codex-version=0.157.1").assert_outcomes(
        passed=1
    )
    saved = (project.path / "__snapshots__/test_it.ambr").read_text()
    for name in ("<temp 1>/answer.txt", "<tmp_path>", "<root>", "<workspace>", "<id 1>", "<id 2>"):
        assert f"'{name}'" in saved

    elsewhere = shutil.copytree(project.path, tmp_path / "a copy", ignore=shutil.ignore_patterns("*pytest*"))
    again = ["pytest", "--bridge-codex-version=0.157.1", f"--basetemp={tmp_path / 'other'}", elsewhere]
    project.run(*again).assert_outcomes(passed=1)
    (elsewhere / test.name).write_text(test.read_text().replace('"three"', '"four"'))
    project.run(*again).assert_outcomes(failed=1)
