import json
import os
import pty
import signal
import subprocess
import sys

import pytest
import yaml
from support import SCRIPTS, user_environment

EXEC = ("--", "codex", "exec", "--json", "Say something nice.")
ANSWERS = 'out(STARTED + said("Fine.") + COMPLETED)'
PRINT_CHUNKS = """
import os, subprocess
cli = subprocess.Popen(["codex", "exec", "--json", "hi"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
print([chunk.hex() for chunk in iter(lambda: os.read(cli.stdout.fileno(), 1 << 16), b"")])
"""


def start(desk, *arguments, **streams):
    argv = [SCRIPTS / "bridge-conformance", *arguments]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    env = user_environment(**desk.env)
    return subprocess.Popen(argv, cwd=desk.repository, env=env, start_new_session=True, **streams)


def steps(desk):
    return yaml.safe_load(desk.file.read_text())["turns"][0]["steps"]


def test_the_cli_gets_the_commands_own_environment_and_input(desk):
    desk.install(
        "import json; out(json.dumps([dict(os.environ), sys.stdin.read()])); out('odd\\n', 2); sys.exit(3)"
    )
    done = desk.run(
        "record", desk.file, "--", "codex", "exec", "-", input="the prompt", CODEX_HOME="/some/where"
    )
    assert done.returncode == 3
    assert json.loads(done.stdout) == [user_environment(**desk.env, CODEX_HOME="/some/where"), "the prompt"]
    assert done.stderr.startswith("odd\nWrote ")


def test_a_probe_leaves_the_bridges_stdin_alone(desk):
    desk.install("out('Logged in\\n')")
    assert desk.run(
        "record", desk.file, "--", "sh", "-c", "codex login status; cat", input="mine"
    ).stdout == ("Logged in\nmine")
    assert desk.run("fake", desk.file, "--", "codex", "login", "status").stdout == "Logged in\n"


def test_output_to_a_terminal_is_recorded_too(desk):
    desk.install(ANSWERS)
    ours, theirs = pty.openpty()
    start(desk, "record", desk.file, *EXEC, stdout=theirs).communicate()
    assert b"Fine." in os.read(ours, 4096)
    assert steps(desk) == [{"say": "Fine."}]
    os.close(ours), os.close(theirs)


def test_bytes_chunks_and_unknown_events_come_back(desk):
    desk.install("""
line = said("caf\\u00e9 {prompt}").encode()
cut = line.index(b"\\xa9")
out(b'{"type":"never.seen", "n":1.50}\\n\\xff not JSON\\r\\n'); time.sleep(0.3)
out(line[:cut]); time.sleep(0.3)
out(line[cut:] + COMPLETED.encode().rstrip())
""")
    recorded, replayed = (
        [
            bytes.fromhex(chunk)
            for chunk in yaml.safe_load(
                desk.run(way, desk.file, "--", sys.executable, "-c", PRINT_CHUNKS).stdout
            )
        ]
        for way in ("record", "fake")
    )
    assert b"".join(replayed) == b"".join(recorded)
    assert any(chunk.endswith(b"caf\xc3") for chunk in replayed)
    assert desk.run("fake", desk.file, "--", "codex", "exec", "hi").stdout == "café {prompt}\n"


def test_the_output_file_is_recorded(desk):
    desk.install(f"{ANSWERS}; open(sys.argv[4], 'w').write('Not what was said.')")
    desk.run("record", desk.file, "--", "codex", "exec", "--json", "-o", "first.txt", "hi")
    desk.run("fake", desk.file, "--", "codex", "exec", "--json", "--output-last-message=second.txt", "hi")
    assert (desk.repository / "second.txt").read_text() == "Not what was said."


@pytest.mark.parametrize("to_group", [True, False])
def test_an_interrupted_recording_keeps_what_it_has(desk, to_group):
    desk.install("signal.signal(2, lambda *_: sys.exit(1)); out(STARTED + said('So far.')); time.sleep(600)")
    recording = start(desk, "record", desk.file, *EXEC)
    while b"So far." not in recording.stdout.readline():
        pass
    (os.killpg if to_group else os.kill)(recording.pid, signal.SIGINT)
    recording.communicate()
    assert recording.returncode == 1
    assert steps(desk) == [{"say": "So far."}, {"stall": True}]


def test_a_crash_of_the_cli_is_recorded_and_passed_on(desk):
    desk.install("out(STARTED + said('So far.') + '{\"type\":\"item.com'); os.kill(os.getpid(), 9)")
    for way in ("record", "fake"):
        done = desk.run(way, desk.file, *EXEC)
        assert done.returncode == -signal.SIGKILL
        assert done.stdout.endswith('{"type":"item.com')
    assert steps(desk) == [{"say": "So far."}, {"crash": "SIGKILL"}]


def test_a_crash_of_the_bridge_loses_nothing(desk):
    desk.install("out(STARTED + said('So far.')); time.sleep(600)")
    bridge = "codex exec --json hi | { head -n 2; kill -KILL $$; }"
    assert desk.run("record", desk.file, "--", "sh", "-c", bridge).returncode == -signal.SIGKILL
    assert steps(desk) == [{"say": "So far."}, {"stall": True}]


def test_no_file_is_replaced_unasked(desk):
    desk.install(f"open('ran', 'w'); {ANSWERS}")
    starter = desk.file.with_suffix(".guarantee.yaml")
    desk.file.write_text("mine"), starter.write_text("also mine")
    refused = desk.run("record", desk.file, *EXEC)
    assert (refused.returncode, desk.file.read_text()) == (2, "mine")
    assert not (desk.repository / "ran").exists()
    assert desk.run("record", "--force", desk.file, *EXEC).returncode == 0
    assert (steps(desk), starter.read_text()) == ([{"say": "Fine."}], "also mine")


def test_a_file_that_appears_meanwhile_is_not_replaced_either(desk):
    desk.install(f"open('seen.yaml', 'w').write('mine'); {ANSWERS}")
    assert "seen-2.yaml" in desk.run("record", desk.file, *EXEC).stderr
    assert desk.file.read_text() == "mine"
    names = {path.name for path in desk.repository.iterdir()}
    assert names == {".git", "seen.yaml", "seen-2.yaml", "seen-2.guarantee.yaml"}


def test_a_recording_too_large_for_a_file_keeps_its_steps(desk):
    desk.install(f"print(' ' * 17 * 2**20, flush=True); {ANSWERS}")
    done = desk.run("record", desk.file, *EXEC)
    assert "Only the steps are kept" in done.stderr
    assert steps(desk) == [{"say": "Fine."}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["seen.yaml", "--", "true"], "nothing was recorded"),
        (["seen.yaml", "--", "no-such-program"], "cannot start no-such-program"),
        (["seen.yaml", "--", "claude", "-p", "hi"], "npm install"),
        (["notes.txt", *EXEC], "must end in .yaml"),
        ([".git/HEAD/seen.yaml", *EXEC], "cannot write"),
        (["seen.yaml", "--upstream", "answr", *EXEC], "did you mean 'answer'"),
    ],
)
def test_bad_usage_is_explained(desk, arguments, message):
    desk.install(ANSWERS)
    done = desk.run("record", *arguments)
    assert (done.returncode, desk.file.exists()) == (2, False)
    assert message in done.stderr
