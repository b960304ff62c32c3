"""The shim as a front: a small shell script stands where the released CLI would."""

import asyncio
import os
import signal
import subprocess

import psutil
import pytest

from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.shipped import CLIS, one_release_each
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.upstream.player import RealPlayer

PIPE = subprocess.PIPE


@pytest.fixture(params=CLIS)
def fronted(request, tmp_path):
    """Calls `use(start)` in a thread; gives its result and the record of the call."""

    def run(script, use):
        program = tmp_path / "program"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

        async def main():
            player, cue = RealPlayer({request.param: program}), Cue(find_scenario("answer"))
            async with open_venue(tmp_path, cue, one_release_each({}, {}), player) as venue:

                def start(*arguments, stdin=PIPE):
                    argv, env = [venue.executables / request.param, *arguments], venue.environment({})
                    options = {"stdout": PIPE, "stderr": PIPE, "start_new_session": True}
                    return subprocess.Popen(argv, env=env, stdin=stdin, **options)

                return await asyncio.to_thread(use, start), venue.stage.calls[0]

        return asyncio.run(main())

    return run


def test_bytes_and_status_pass_through(fronted):
    data = bytes(range(256)) * 20_000

    def use(start):
        process = start("app-server", "--input-format=stream-json")
        return *process.communicate(data), process.returncode

    result, call = fronted('cat; echo "$1" >&2; exit 3', use)
    assert result == (data, b"app-server\n", 3)
    assert (call.status, call.stderr) == (3, b"app-server\n")
    assert call.stdout
    assert data.endswith(call.stdout)


def test_stdin_that_the_cli_does_not_read_is_left_alone(fronted):
    source, sink = os.pipe()
    os.write(sink, b"for the bridge")
    _, call = fronted("sleep 0.1", lambda start: start("--version", stdin=source).communicate())
    os.close(sink)
    assert os.read(source, 100) == b"for the bridge"
    assert not call.awaits_stdin


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_a_signal_reaches_the_cli(fronted, send):
    def use(start):
        process = start()
        process.stdout.readline()
        send(process.pid, signal.SIGTERM)
        return process.communicate()[0], process.returncode

    result, call = fronted("trap 'echo caught; exit 7' TERM; echo ready; while :; do sleep 0.05; done", use)
    assert result == (b"caught\n", 7)
    assert call.signals[0][1] == signal.SIGTERM


def test_death_by_a_signal_is_mirrored(fronted):
    assert fronted("kill -KILL $$", lambda start: start().wait())[0] == -signal.SIGKILL


def test_killing_the_front_kills_the_cli_but_not_its_child(fronted):
    def use(start):
        process = start()
        cli = psutil.Process(int(process.stdout.readline()))
        process.kill()
        cli.wait(30)
        return process.communicate(b"still heard\n")[0]

    output, call = fronted("exec 3<&0; cat <&3 & echo $$; wait", use)
    assert output == b"still heard\n"
    assert call.status is None


def test_a_cli_that_hangs_on_stdin_is_noticed(fronted):
    def use(start):
        process = start()
        process.stderr.readline()
        process.terminate()
        process.wait()
        return process

    assert fronted("echo reading >&2; exec cat", use)[1].awaits_stdin


def test_the_users_own_home_is_never_passed_on(fronted, tmp_path):
    output, _ = fronted('echo "$HOME"', lambda start: start().communicate()[0])
    assert output.decode().strip() == str(tmp_path / "home")
