"""Unruly bridges, interrupted runs and unusual machines."""

import json
import os
import resource
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from shell_bridges import ASK, CONTROL, EMPTY, SOUND, describe, run
from support import SCRIPTS, user_environment

BOTH_PASS = {CONTROL: "pass", EMPTY: "pass"}


@pytest.fixture
def scratch(tmp_path):
    """The run's TMPDIR. It must end empty, and no process may still refer to it."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    yield folder
    until(lambda: not processes_of(folder) and not list(folder.iterdir()))


def processes_of(folder):
    return [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get("TMPDIR", "").startswith(str(folder))
    ]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(folder, scratch, *arguments, prefix=(), **options):
    argv = [*prefix, SCRIPTS / "bridge-conformance", "run", "--json", "report.json", *arguments]
    env = user_environment(TMPDIR=str(scratch))
    return subprocess.Popen(argv, cwd=folder, env=env, stdout=subprocess.DEVNULL, **options)


def verdicts(folder):
    return {r["id"]: r["verdict"] for r in json.loads((folder / "report.json").read_text())["results"]}


@pytest.mark.parametrize(
    ("antics", "verdict"),
    [
        pytest.param("sleep 600", "fail", id="hangs"),
        pytest.param("yes", "pass", id="floods-stdout"),
        pytest.param("yes | head -c 100000000 >&2; exit 1", "pass", id="floods-stderr"),
        pytest.param("head -c 100000 /dev/urandom", "fail", id="prints-binary"),
        pytest.param("exec <&- >&- 2>&-; sleep 600", "fail", id="closes-its-pipes"),
        pytest.param("for n in 1 2 3 4 5; do (cd /; setsid sleep 600 &); done; exit 1", "pass", id="daemons"),
        pytest.param('cd ..; rm -rf "$PWD"; exit 1', "pass", id="deletes-its-case-folder"),
        pytest.param("mkdir -p a/b; chmod 0 a/b a; exit 1", "pass", id="locks-a-folder"),
        pytest.param("kill -TERM 0", "pass", id="signals-its-group"),
    ],
)
def test_an_unruly_bridge_gets_a_verdict_and_leaves_nothing(tmp_path, scratch, antics, verdict):
    if "setsid" in antics and not shutil.which("setsid"):
        pytest.skip("no setsid program")
    describe(tmp_path, f"{SOUND} && exit; {antics}", patience=0.3)
    done = run(tmp_path, "-k", EMPTY, env={"TMPDIR": str(scratch)})
    assert done.verdicts == {CONTROL: "pass", EMPTY: verdict}
    assert not processes_of(scratch)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_nothing_but_a_partial_report(tmp_path, scratch, number):
    script = f"{SOUND} && exit; sleep 600 | codex exec - & sleep 1; touch {tmp_path}/waiting; wait"
    describe(tmp_path, script, patience=600)
    harness = start(tmp_path, scratch, "-k", EMPTY, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    until((tmp_path / "waiting").exists)
    harness.send_signal(number)
    if number == signal.SIGKILL:
        assert harness.wait() == -number
    else:
        assert harness.wait() == 128 + number
        assert verdicts(tmp_path) == {CONTROL: "pass", EMPTY: "untested"}
        assert not processes_of(scratch)


def test_a_closed_stdout_stops_the_run_quietly(tmp_path, scratch):
    describe(tmp_path, SOUND)
    command = f"{SCRIPTS}/bridge-conformance run | head -1"
    env = user_environment(TMPDIR=str(scratch))
    done = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.stdout.startswith("Checking"), done.stderr) == (True, "")


def test_two_runs_at_once_do_not_disturb_each_other(tmp_path, scratch):
    def check(name, script):
        (tmp_path / name).mkdir()
        describe(tmp_path / name, script)
        return run(tmp_path / name, "-k", EMPTY, env={"TMPDIR": str(scratch)}).verdicts

    with ThreadPoolExecutor() as pool:
        quick, slow = pool.map(check, ["quick", "slow"], [ASK, f"sleep 1; {SOUND}"])
    assert (quick[EMPTY], slow) == ("fail", BOTH_PASS)


@pytest.mark.parametrize("name", ["with space and é", "/".join(["long" * 30] * 4)], ids=["accents", "long"])
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_odd_paths_and_locales(tmp_path, name, locale):
    folder = tmp_path / name
    folder.mkdir(parents=True)
    describe(folder, SOUND, name="é")
    done = run(folder, "-k", EMPTY, env={"TMPDIR": str(folder), "LC_ALL": locale})
    assert (done.status, done.verdicts) == (0, BOTH_PASS)


def test_a_low_limit_of_open_files(tmp_path, scratch):
    describe(tmp_path, SOUND)
    limit = lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (48, 48))  # noqa: E731
    assert start(tmp_path, scratch, "-k", "failed-turn or crash or empty", preexec_fn=limit).wait() == 0


@pytest.mark.skipif(os.getuid() != 0 or not shutil.which("unshare"), reason="the other tests show it")
def test_a_user_who_is_not_root(tmp_path, scratch):
    describe(tmp_path, f'test "$(id -u)" = 1000 && mkdir -p a/b && chmod 0 a/b a && {SOUND}')
    as_user = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]
    assert start(tmp_path, scratch, "-k", EMPTY, prefix=as_user).wait() == 0
    assert verdicts(tmp_path) == BOTH_PASS
