"""What `init` and `run` make of a command, and which failure signals they learn."""

import os
import signal
import subprocess

import psutil
import pytest
from shell_bridges import ASK, CONTROL, SOUND, run
from support import SCRIPTS, harness, user_environment

REFUSED = "outcome.failed-turn-fails[http-400/ask/codex]"
CLAUDE = 'claude -p -- "$1" </dev/null'


@pytest.fixture
def script(tmp_path):
    def script(text):
        (tmp_path / "ask.sh").write_text(text)
        return ["--", "sh", "ask.sh"]

    return script


@pytest.mark.parametrize(
    "text",
    [
        f"{ASK} 2>/dev/null || echo 'Error: codex gave up'",
        f"if a=$({ASK}); then echo Status: ok; else echo Status: failed; fi; echo $a",
        f"""a=$({ASK}); printf '{{"exit_code": %s, "text": "%s"}}' $? "$a" """,
        f"""a=$({ASK}) && echo '{{"text": "'$a'"}}' || echo '{{"error": "no luck"}}'""",
        f"""a=$({ASK}) && ok=true; echo '{{"meta": {{"ok": '${{ok:-false}}'}}, "text": "'$a'"}}'""",
        f"printf '## Result\\n\\n'; {ASK} 2>/dev/null || echo '**Error:** no luck'",
        f"{ASK} 2>/dev/null || printf '\\033[31mError:\\033[0m no luck'",
    ],
    ids=[
        "prefix",
        "labelled-line",
        "exit-code-field",
        "error-field",
        "nested",
        "after-a-heading",
        "coloured",
    ],
)
def test_a_signal_that_a_caller_can_use_is_learnt(tmp_path, script, text):
    done = run(tmp_path, "-k", REFUSED, *script(text), "{prompt}")
    assert done.verdicts == {CONTROL: "pass", REFUSED: "pass"}


@pytest.mark.parametrize(
    "text",
    [
        f"{ASK} 2>/dev/null; true",
        f"{ASK} 2>&1 | grep -e ^ERROR -e ^answer; true",
        f"{CLAUDE}; true",
        f"echo '== Output, with any error =='; {ASK} 2>&1; true",
        f"{ASK} 2>log || (echo stderr:; cat log)",
        f"{ASK.replace('exec', 'exec --json')}; true",
    ],
    ids=["no-answer", "codex-error-text", "claude-error-text", "banner", "log-dump", "raw-events"],
)
def test_a_mere_difference_between_replies_is_not_learnt(init, script, text):
    description, printed = init(*script(text), "{prompt}")
    assert not {"ok", "failed"} & {*description.get("result", {})}
    assert "nothing that a caller could tell it by" in printed


def test_a_reply_that_says_success_is_taken_at_its_word(tmp_path, script):
    text = f"""a=$({ASK}); printf '{{"success": true, "exit_code": %s, "text": "%s"}}' $? "$a" """
    assert run(tmp_path, "-k", REFUSED, *script(text), "{prompt}").verdicts[REFUSED] == "fail"


def test_with_no_placeholder_the_prompt_goes_to_stdin(init, script):
    description, _ = init(*script("claude -p"))
    assert (description["cli"], description["operations"]) == (["claude"], {"ask": {"stdin": "{prompt}"}})


def test_a_command_that_takes_no_prompt_is_a_review(tmp_path, script):
    done = run(tmp_path, "-k", "answer-delivered", *script("git diff | codex exec 'Review this.'"))
    assert done.verdicts == {"outcome.answer-delivered[answer/review/codex]": "pass"}


def test_leading_assignments_become_the_environment(init, script):
    script('"$TOOL" exec -- "$1" </dev/null')
    description, _ = init("--", "env", "TOOL={fake.codex}", "sh", "ask.sh", "{prompt}")
    assert description["env"] == {"TOOL": "{fake.codex}"}
    assert description["command"] == ["sh", "ask.sh", "{prompt}"]


def test_a_key_in_the_launch_line_reaches_no_report(tmp_path, script):
    _, *launch = script(f'echo "$MY_API_KEY $3"; {ASK}; true')
    keys = ["--", "env", "MY_API_KEY=sk-proj-Plant3dKey", *launch, "{prompt}", "--token", "Plant3dToken"]
    done = run(tmp_path, "-k", REFUSED, *keys)
    assert "sk-proj-xxxxxxxxxx xxxxxxxxxxxx" in done.results[REFUSED]["evidence"]["bridge_returned"]
    assert "Plant3d" not in done.output + (tmp_path / "report.json").read_text()


def test_the_cli_itself_can_be_the_bridge(tmp_path):
    assert run(tmp_path, "-k", CONTROL, "--", "codex", "exec", "{prompt}").verdicts == {CONTROL: "pass"}


def test_ctrl_c_during_detection_leaves_nothing(tmp_path, script):
    (scratch := tmp_path / "scratch").mkdir()
    os.mkfifo(started := tmp_path / "started")
    argv = [SCRIPTS / "bridge-conformance", "init", *script(f"echo $$ >{started}; exec sleep 600")]
    with subprocess.Popen(argv, cwd=tmp_path, env=user_environment(TMPDIR=str(scratch))) as init:
        bridge = int(started.read_text())
        init.send_signal(signal.SIGINT)
    assert init.returncode == 130
    assert not (psutil.pid_exists(bridge) or any(scratch.iterdir()) or (tmp_path / "bridge.yaml").exists())


def test_init_never_overwrites(tmp_path, script):
    (tmp_path / "bridge.yaml").write_text("mine")
    done = harness("init", *script(SOUND), "{prompt}", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "bridge.yaml").read_text()) == (2, "mine")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--"], "give the bridge's command after --"),
        (["--mcp", "server"], "put -- before the server's command"),
        (["--", "no-such-program", "{prompt}"], "cannot start no-such-program"),
        (["--", "echo", "{promt}"], "did you mean 'prompt'?"),
        (["--", "echo", "hello"], "Put '{prompt}' where the prompt goes"),
        (["--mcp", "--", "sh", "-c", "echo no config >&2; exit 7"], '(exit 7): "no config"'),
    ],
)
def test_what_cannot_be_described_gets_one_message(tmp_path, arguments, message):
    done = harness("run", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr
