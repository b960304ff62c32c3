"""Our MCP client, against a server on the official SDK."""

from pathlib import Path

import pytest
from shell_bridges import CONTROL, run
from support import write_yaml

SERVER = str(Path(__file__).with_name("sdk_server.py"))
CANCEL = "cleanup.cancel-kills-tree[stall-mid-stream/ask/cancel/codex]"


def describe(folder, server=SERVER, checks=(), **keys):
    own = [{"id": "own.check", "summary": "", "fix": "", **checks[0], "also": checks[1:]}] if checks else []
    write_yaml(folder / "own.yaml", own)
    operations = {"ask": {"tool": "ask", "args": {"prompt": "{prompt}"}}}
    description = {"name": "sdk", "cli": "codex", "mcp": ["{python}", server], "operations": operations}
    description["operations"] |= keys.pop("operations", {})
    write_yaml(folder / "bridge.yaml", description | {"guarantees": ["own.yaml"], **keys})


def answer_has(text, **keys):
    return {"given": ["answer"], "then": [{"answer": {"contains": text}}], **keys}


@pytest.mark.parametrize("revision", [None, "2024-11-05", "2026-07-28"])
def test_revisions(tmp_path, revision):
    describe(tmp_path, checks=[answer_has(f"on {revision or '2025-11-25'}")], revision=revision)
    done = run(tmp_path, "-k", "own.check")
    assert [*done.verdicts.values()] == ["pass", "pass"], done.output


@pytest.mark.parametrize("revision", ["2025-11-25", "2026-07-28"])
def test_cancellation_and_elicitation(tmp_path, revision):
    checks = [
        answer_has("accept: True", when=["confirmed"], elicitation="accept", variant="yes"),
        answer_has("decline: False", when=["confirmed"], elicitation="decline", variant="no"),
    ]
    confirmed = {"confirmed": {"tool": "ask_first", "args": {"prompt": "{prompt}"}}}
    describe(tmp_path, checks=checks, revision=revision, operations=confirmed)
    done = run(tmp_path, "-k", f"own.check or {CANCEL}")
    assert [*done.verdicts.values()] == ["pass"] * 4, done.output


def test_a_server_that_refuses_the_handshake_is_called_without_one(tmp_path):
    (tmp_path / "stateless.py").write_text(
        "import json, os, sys\n"
        "error = {'code': -32022, 'message': 'Unsupported', 'data': {'supported': ['2026-07-28']}}\n"
        "print(json.dumps({'jsonrpc': '2.0', 'id': json.loads(input())['id'], 'error': error}), flush=True)\n"
        f"os.execv(sys.executable, [sys.executable, {SERVER!r}])\n"
    )
    describe(tmp_path, "stateless.py", checks=[answer_has("on 2026-07-28")])
    done = run(tmp_path, "-k", "own.check")
    assert [*done.verdicts.values()] == ["pass", "pass"], done.output


def test_a_server_that_dies_at_the_start_has_its_last_words_shown(tmp_path):
    (tmp_path / "dies.py").write_text("raise SystemExit('no licence file')")
    describe(tmp_path, "dies.py")
    done = run(tmp_path, "-k", CONTROL)
    assert done.verdicts == {CONTROL: "fail"}
    assert "no licence file" in done.output
