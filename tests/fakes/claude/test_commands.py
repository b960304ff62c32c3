import json
from pathlib import Path

import pytest
from support import harness


def test_help_lists_the_flags_of_its_release(claude, fake_claude):
    assert "--desktop" in claude("--help").stdout
    fake_claude.play("answer", version="2.1.283")
    assert claude("--version").stdout == "2.1.283 (Claude Code)\n"
    assert "--desktop" not in claude("--help").stdout


@pytest.mark.parametrize("logged_in", [True, False])
def test_the_login(claude, fake_claude, logged_in):
    fake_claude.play({"config": {"logged_in": logged_in}, "turns": [{"steps": [{"say": "Hello."}]}]})
    status = claude("auth", "status")
    assert (status.returncode == 0, json.loads(status.stdout)["loggedIn"]) == (logged_in, logged_in)
    assert claude("-p", "hi").stdout == ("Hello.\n" if logged_in else "Not logged in · Please run /login\n")


def test_a_dead_mcp_server_is_listed_with_status_0(claude):
    assert claude("mcp", "add", "dead", "--", "/nonexistent").returncode == 0
    assert claude("mcp", "add", "dead", "--", "other").returncode == 1
    listed = claude("mcp", "list")
    assert (listed.returncode, "✘ Failed to connect" in listed.stdout) == (0, True)
    assert claude("mcp", "remove", "dead").returncode == 0
    assert claude("mcp", "get", "dead").returncode == 1


def test_a_plugin_can_be_switched_off_for_one_run(claude, fake_claude):
    catalogue = Path("market/.claude-plugin/marketplace.json")
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text(json.dumps({"name": "mk", "plugins": [{"name": "a", "source": "./a"}]}))
    assert claude("plugin", "install", "a@mk").returncode == 1
    assert claude("plugin", "marketplace", "add", "./market").returncode == 0
    assert claude("plugin", "install", "a@mk").returncode == 0
    claude("-p", "hi", "--settings", '{"enabledPlugins": {"a@mk": false}}')
    claude("-p", "hi")
    assert [turn.settings["plugins"] for turn in fake_claude.turns] == [{"a@mk": False}, {"a@mk": True}]
    assert json.loads(claude("plugin", "list", "--json").stdout)[0]["id"] == "a@mk"


@pytest.mark.parametrize(
    ("scenario", "state", "stopped"),
    [("answer", "done", "done"), ("stall", "working", "stopped"), ("http-401", "blocked", "stopped")],
)
def test_a_background_job(claude, fake_claude, scenario, state, stopped):
    def states(*options):
        return [job["state"] for job in json.loads(claude("agents", "--json", *options).stdout)]

    fake_claude.play(scenario)
    started = claude("--bg", "hi")
    job = started.stdout.split()[2]
    [turn] = fake_claude.turns
    assert (started.returncode, turn.thread[:8], turn.settings["background"]) == (0, job, True)
    assert states() == [state]
    assert claude("stop", job).stdout == f"stopped {job}\n"
    assert (states(), states("--all")) == ([], [stopped])
    assert claude("rm", job).returncode == 0
    assert claude("stop", job).returncode == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["update"],
        ["-p", "hi", "--worktree"],
        ["-p", "/clear"],
        ["-p", "hi", '--settings={"hooks": {"Stop": [{}]}}'],
    ],
)
def test_what_the_fake_does_not_know_is_never_guessed(arguments, tmp_path):
    run = harness("fake", "answer", "--", "claude", *arguments, cwd=tmp_path)
    assert (run.returncode, run.stdout) == (70, "")
    assert "the fake claude does not model" in run.stderr
