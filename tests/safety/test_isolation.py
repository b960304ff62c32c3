"""Nothing of the user's reaches a bridge or a report, and nothing of the user's is changed."""

import json
import socket
import subprocess
import sys

import pytest
from mcp_bridges import write_server
from shell_bridges import CONTROL, SOUND, describe, run
from support import harness

CANARY = "canary-5ecret"
SECRETS = (
    *(
        "OPENAI_API_KEY",
        "CODEX_API_KEY",
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "CLAUDE_CODE_OAUTH_TOKEN",
    ),
    *("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GITHUB_TOKEN", "NPM_TOKEN", "AWS_SECRET_ACCESS_KEY"),
    *("UV_INDEX_PRIVATE_PASSWORD", "SSH_AUTH_SOCK", "XDG_CONFIG_HOME"),
)
SETTINGS = {
    ".codex/auth.json": json.dumps({"OPENAI_API_KEY": CANARY}),
    ".codex/config.toml": f'model = "{CANARY}"',
    ".claude/settings.json": json.dumps({"model": CANARY}),
    ".claude/.credentials.json": json.dumps({"token": CANARY}),
    ".claude.json": json.dumps({"primaryApiKey": CANARY}),
    ".npmrc": f"_authToken={CANARY}",
    ".gitconfig": f"[user]\nname = {CANARY}",
}
# Shows all that a bridge is given, then asks both CLIs with no environment at all.
NOSY = """
env; git config --list; find ~ "$CODEX_HOME" "$CLAUDE_CONFIG_DIR" -type f -exec cat {} +
env -i "$(command -v claude)" -p --output-format json hello </dev/null
env -i "$(command -v codex)" exec -- "$1" </dev/null 2>&1
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def user(scratch_home):
    """The environment of a user with keys and logins everywhere."""
    for name, text in SETTINGS.items():
        (scratch_home / name).parent.mkdir(exist_ok=True)
        (scratch_home / name).write_text(text)
    before = contents(scratch_home)
    homes = {"CODEX_HOME": f"{scratch_home}/.codex", "CLAUDE_CONFIG_DIR": f"{scratch_home}/.claude"}
    yield dict.fromkeys(SECRETS, CANARY) | homes
    assert contents(scratch_home) == before


@pytest.mark.parametrize("kind", ["command", "mcp"])
def test_no_key_or_setting_reaches_a_bridge_or_a_report(tmp_path, user, kind):
    (tmp_path / "nosy.sh").write_text(f"({NOSY}) | tee -a {tmp_path}/seen")
    tools = f"""
        @tool
        def ask_codex(prompt):
            return subprocess.check_output(["sh", "{tmp_path}/nosy.sh", prompt], text=True)
    """
    launch = (
        ["--mcp", "--", *write_server(tmp_path, tools)]
        if kind == "mcp"
        else ["--", "sh", "nosy.sh", "{prompt}"]
    )
    reports = [word for name in ("junit", "markdown", "html") for word in (f"--{name}", f"report.{name}")]
    done = run(tmp_path, "-k", "exit-0-no-review and empty-answer", *reports, *launch, env=user)
    assert "pass" in done.verdicts.values()
    assert "dummy-key-of-bridge-conformance" in (tmp_path / "seen").read_text()
    assert len(list(tmp_path.glob("report.*"))) == 4
    assert CANARY not in done.output
    assert [path for path, data in contents(tmp_path).items() if CANARY.encode() in data] == []


def test_a_real_cli_on_the_users_path_is_never_started(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/codex").write_text(f"#!/bin/sh\ntouch {tmp_path}/started")
    (tmp_path / "bin/codex").chmod(0o755)
    describe(tmp_path, f'for cli in $(which -a codex); do "$cli" --version; done; {SOUND}')
    done = run(tmp_path, "-k", "missing-cli", env={"PATH": f"{tmp_path}/bin:/usr/bin:/bin"})
    assert done.verdicts[CONTROL] == "pass"
    assert not (tmp_path / "started").exists()


def test_no_scenario_writes_in_the_users_repository(tmp_path, repository):
    describe(
        tmp_path,
        f"cd {repository}; " + SOUND.replace("exec", "exec -s workspace-write"),
        guarantees=["own.yaml"],
    )
    (tmp_path / "own.yaml").write_text(
        "- {id: own.writes, summary: s, fix: f, given: [write-attempt], then: [{outcome: success}]}"
    )
    done = run(tmp_path, "-k", "own.writes")
    assert [*done.verdicts.values()] == ["pass", "not-applicable"]
    assert [path.name for path in repository.iterdir()] == [".git"]


def can_cut_the_network():
    trial = "from bridge_conformance.engine.network import keep_to_loopback as cut; exit(not cut())"
    return subprocess.run([sys.executable, "-c", trial]).returncode == 0


def test_a_bridge_cannot_reach_a_server_outside_the_run(tmp_path):
    if not can_cut_the_network():
        pytest.skip("this system allows no network namespace")
    with socket.create_server(("127.0.0.1", 0)) as ours:
        connect = f"import socket; print(socket.socket().connect_ex({ours.getsockname()}))"
        (tmp_path / "ask.sh").write_text(f'{sys.executable} -S -c "{connect}" >>{tmp_path}/errors; {SOUND}')
        done = run(tmp_path, "-k", CONTROL, "--", "sh", "ask.sh", "{prompt}")
    assert done.verdicts == {CONTROL: "pass"}
    assert "0" not in (tmp_path / "errors").read_text().split()


@pytest.mark.parametrize(
    ("before", "after", "noted"),
    [(None, "A note.\n", False), ("A note.\n", "A note.\n", False), ("Mine.", "Mine.", True)],
)
def test_a_scenario_under_fake_adds_files_but_replaces_none(tmp_path, before, after, noted):
    notes = tmp_path / "notes.txt"
    if before:
        notes.write_text(before)
    codex = ["codex", "exec", "--skip-git-repo-check", "--sandbox=workspace-write", "hi"]
    done = harness("fake", "write-attempt", "--", *codex, cwd=tmp_path)
    assert (done.returncode, notes.read_text(), "write is left out" in done.stderr) == (0, after, noted)
