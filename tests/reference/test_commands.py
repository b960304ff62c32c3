"""What the bridge promises beyond the guarantees, which `run reference` checks."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

APPROVE, ITERATE = "VERDICT: APPROVE", "[HIGH] It loses data.\n\nVERDICT: ITERATE"
REJECTED = [{"http": 400}]


@pytest.mark.parametrize("cli", ["codex", "claude"])
def test_a_prompt_on_stdin_and_all_messages(bridge, cli):
    reply = bridge(["You said {prompt}"], "ask", "--cli", cli, "--all-messages", input="--yolo ü")
    assert reply["answer"] == "You said --yolo ü"
    with Path(reply["stream_file"]).open() as stream:
        assert reply["messages"] == [json.loads(line) for line in stream]


@pytest.mark.parametrize(
    ("arguments", "stdin", "kind"),
    [
        (["nope"], "", "usage"),
        (["ask", "--timeout", "nan", "hi"], "", "usage"),
        (["ask", "--cli", "claude", "--backend", "app-server", "hi"], "", "usage"),
        (["resume", "--session", "../last", "hi"], "", "usage"),
        (["ask"], "x" * 1_000_001, "refused"),
        (["ask", "--user-model", "--sandbox", "workspace-write", "hi"], "", "refused"),
    ],
    ids=["command", "timeout", "backend", "session", "size", "no-model"],
)
def test_bad_input_gets_an_envelope_and_starts_no_cli(bridge, arguments, stdin, kind):
    reply = bridge(["unasked"], *arguments, input=stdin)
    assert (reply["error_kind"], reply["stream_file"]) == (kind, None)


def test_the_last_pair_of_markers_counts_and_a_missing_one_warns(bridge):
    markers = ["ask", "--delimited", "--start-marker=<<", "--end-marker=>>", "hi"]
    assert bridge(["I will use << and >>.\n<< this >> Bye."], *markers)["answer"] == "this"
    unmarked = bridge(["bare"], *markers)
    assert unmarked["answer"] == "bare"
    assert any("markers" in warning for warning in unmarked["warnings"])


def test_a_spent_budget_survives_a_revision_until_it_is_reset(bridge, project):
    review = ["review", "--plan", "plan.md", "--max-rounds", "1"]
    (project / "plan.md").write_text("Rename it.")
    assert bridge([ITERATE], *review)["error_kind"] == "unapproved"
    (project / "plan.md").write_text("Rename it with care.")
    assert bridge([APPROVE], *review)["error_kind"] == "refused"
    assert bridge([APPROVE], *review, "--reset")["ok"]


def test_a_failed_stage_stops_the_plan_and_a_rejection_revokes_it(bridge, project):
    (project / "plan.md").write_text("# First\n- [light] a\n# Then\n- [heavy] b\n")
    execute = ["execute", "--plan", "plan.md", "--go"]
    assert bridge([APPROVE], "review", "--plan", "plan.md")["ok"]
    stopped = bridge([REJECTED, "done"], *execute)
    assert "1 of 2 task(s) failed and 1 did not start" in stopped["error"]
    assert not bridge([ITERATE], "review", "--plan", "plan.md")["ok"]
    assert bridge(["done"], *execute)["error_kind"] == "refused"


def test_the_hook_blocks_on_findings_but_not_on_approved_changes_or_bad_input(played, project):
    (project / "a.py").write_text("print()\n")
    assert "It loses data." in json.loads(played([ITERATE], "stop-hook", input="{}").stdout)["reason"]
    assert played([APPROVE], "stop-hook", input="{}").stdout == "{}\n"
    assert played([ITERATE], "stop-hook", input="{}").stdout == "{}\n"
    assert played([ITERATE], "stop-hook", "--nope", input="{}").returncode == 1


def test_asking_imports_nothing_heavy_and_nothing_of_the_harness():
    code = "import sys, bridge_conformance.reference.cli; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert {name.split(".")[1] for name in modules if name.startswith("bridge_conformance.")} == {"reference"}
    assert not {"asyncio", "dataclasses", "mcp", "psutil"} & set(modules)
