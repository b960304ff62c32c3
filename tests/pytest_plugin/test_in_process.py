"""The fakes under pytest-subprocess."""

import asyncio
import json
import os
import signal
import subprocess
from subprocess import DEVNULL, PIPE, STDOUT

import pytest


@pytest.fixture
def no_executables(fake_codex, fake_claude, monkeypatch):
    monkeypatch.setenv("PATH", "")


def outcome(argv, **options):
    done = subprocess.run(argv, capture_output=True, timeout=60, **options)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("scenario", ["answer", "http-400", "exit-0-no-review", "killed-mid-turn"])
@pytest.mark.parametrize(
    "options",
    [{"input": "héllo", "encoding": "utf-8"}, {"input": b"hello"}, {"input": b""}, {"stdin": DEVNULL}],
)
def test_it_ends_as_the_process_would(fake_claude, request, scenario, options):
    fake_claude.play(scenario)
    expected = outcome(["claude", "-p"], **options)
    fp = request.getfixturevalue("fp")
    fake_claude.register(fp)
    assert outcome(["claude", "-p"], **options) == expected
    assert fp.call_count(["claude", "-p"]) == 1


def test_both_clis_and_other_commands_live_side_by_side(fp, fake_codex, fake_claude, no_executables):
    fake_codex.register(fp), fake_claude.register(fp)
    fp.register(["git", "diff"], stdout="a diff")
    diff = subprocess.check_output(["git", "diff"])
    assert subprocess.check_output(["codex", "exec", "-m", "mine"], input=diff) == b"answer-of-codex\n"
    assert subprocess.getoutput("claude -p 'two words'") == "answer-of-claude"
    assert (fake_codex.turns[0].prompt, fake_codex.turns[0].model) == ("a diff", "mine")
    assert fake_claude.turns[0].prompt == "two words"


def test_files_stand_for_pipes(fp, fake_codex, tmp_path):
    fake_codex.register(fp)
    (tmp_path / "in").write_text("from a file")
    with (tmp_path / "in").open() as source, (tmp_path / "out").open("w") as sink:
        subprocess.check_call(["codex", "exec"], stdin=source, stdout=sink, stderr=STDOUT)
    assert "from a file" in (tmp_path / "out").read_text()


def test_output_streams_and_a_signal_ends_a_stall(fp, fake_codex):
    fake_codex.play("stall").register(fp)
    with subprocess.Popen(["codex", "exec", "--json"], stdin=PIPE, stdout=PIPE, text=True) as process:
        process.stdin.write("hello")
        process.stdin.close()
        assert json.loads(process.stdout.readline())["type"] == "thread.started"
        assert process.poll() is None
        process.terminate()
    assert process.returncode is not None
    assert [number for _, number in fake_codex.calls[0].signals] == [signal.SIGTERM]


def test_a_stall_times_out(fp, fake_codex):
    fake_codex.play("stall").register(fp)
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run(["codex", "exec", "hi"], capture_output=True, timeout=0.05)
    assert fake_codex.calls[0].ended and fake_codex.calls[0].status is None


def test_a_missing_cli_is_not_found(fp, fake_codex):
    fake_codex.play("cli-not-installed").register(fp)
    with pytest.raises(FileNotFoundError):
        subprocess.run(["codex", "--version"])


def test_no_pid_is_that_of_a_real_process(fp, fake_codex):
    fake_codex.play("stall").register(fp)
    fp.register(["other"])
    for process in (subprocess.Popen(["codex", "exec", "hi"]), subprocess.Popen(["other"])):
        assert process.pid > 2**22
        for probe in (os.kill, os.killpg):
            with pytest.raises(ProcessLookupError):
                probe(process.pid, 0)


def test_asyncio_communicates_times_out_and_kills(fp, fake_claude, no_executables):
    async def ask(timeout):
        process = await asyncio.create_subprocess_exec("claude", "-p", stdin=PIPE, stdout=PIPE)
        try:
            return (await asyncio.wait_for(process.communicate(b"hi"), timeout))[0]
        except TimeoutError:
            process.kill()
            return await process.wait()

    fake_claude.register(fp)
    assert asyncio.run(ask(60)) == b"answer-of-claude\n"
    fake_claude.play("stall")
    assert asyncio.run(ask(0.05)) == -signal.SIGKILL


def test_asyncio_holds_a_conversation(fp, fake_claude, no_executables):
    async def converse():
        formats = ["--input-format=stream-json", "--output-format=stream-json", "--verbose"]
        process = await asyncio.create_subprocess_exec("claude", "-p", *formats, stdin=PIPE, stdout=PIPE)
        for prompt in ("one", "two"):
            message = {"type": "user", "message": {"role": "user", "content": prompt}}
            process.stdin.write(json.dumps(message).encode() + b"\n")
            await process.stdin.drain()
            while (record := json.loads(await process.stdout.readline()))["type"] != "result":
                pass
            assert record["result"] == prompt
        process.stdin.close()
        return await process.wait()

    fake_claude.play([{"say": "{prompt}"}]).register(fp)
    assert asyncio.run(converse()) == 0
