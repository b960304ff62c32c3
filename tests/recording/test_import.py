import json

import pytest
import yaml
from support import harness

CODEX = [
    {"type": "thread.started", "thread_id": "01a2df09-7ee9-79a2-b150-b5e091ba005b"},
    {"type": "turn.started"},
    {
        "type": "error",
        "message": "Reconnecting... 1/5 (unexpected status 503 Service Unavailable: busy, url: x)",
    },
    {
        "type": "item.completed",
        "item": {"type": "command_execution", "command": "ls", "aggregated_output": "private"},
    },
    {"type": "item.completed", "item": {"type": "agent_message", "text": "See /home/someone/notes."}},
    {"type": "turn.completed", "usage": {}},
]
CODEX_STEPS = [
    {"http": 503, "message": "busy", "times": 1},
    {"run": "[left out]", "output": "[left out]"},
    {"say": "See ~/notes."},
]
CLAUDE = [
    {"type": "system", "subtype": "init", "cwd": "/srv/private", "claude_code_version": "2.1.358"},
    {"type": "system", "subtype": "api_retry", "error_status": 502},
    {"type": "result", "subtype": "success", "is_error": True, "result": "API Error: 502 Bad Gateway"},
]


def log_of(records, prefix=""):
    return "".join(f"{prefix}{json.dumps(record)}\n" for record in records)


@pytest.fixture
def imported(repository):
    def run(log, *options):
        (repository / "report.log").write_bytes(log if isinstance(log, bytes) else log.encode())
        done = harness("import", "report.log", *options, cwd=repository)
        assert done.returncode == 0, done.stderr
        text = (repository / "report.yaml").read_text()
        assert "private" not in text and "someone" not in text
        return yaml.safe_load(text)

    return run


@pytest.mark.parametrize(
    "log",
    [
        log_of(CODEX),
        log_of(CODEX).replace("\n", "\r\n").encode("utf-16"),
        log_of(CODEX).rstrip().encode("utf-8-sig"),
        f"```json\n{log_of(CODEX, '2027-01-04T04:51:03.9056980Z ')}```\n",
        "Reading additional input from stdin...\n" + log_of(CODEX).replace("\n", "\nWARN something\n"),
    ],
    ids=["plain", "powershell", "bom", "pasted-from-ci", "with-stderr"],
)
def test_a_codex_log_becomes_a_scenario(imported, repository, log):
    assert imported(log)["turns"] == [{"steps": CODEX_STEPS}]
    done = harness("fake", "report.yaml", "--", "codex", "exec", "--json", "hi", cwd=repository)
    assert done.returncode == 0
    assert [json.loads(line)["type"] for line in done.stdout.splitlines()] == [r["type"] for r in CODEX]


def test_a_claude_log_tests_a_text_mode_caller_too(imported, repository):
    scenario = imported(log_of(CLAUDE))
    assert scenario["origin"] == {"recorded": {"claude": ["2.1.358"]}}
    assert scenario["turns"] == [{"steps": [{"http": 502}]}]
    done = harness("fake", "report.yaml", "--", "claude", "-p", "hi", cwd=repository)
    assert done.returncode == 1 and "API Error: 502" in done.stdout


@pytest.mark.parametrize(("options", "status"), [((), 1), (("--exit", "0"), 0)])
def test_a_log_that_is_cut_short_ends_there(imported, options, status):
    log = log_of(CODEX[:4]).removesuffix('"}}\n')
    assert imported(log, *options)["turns"][0]["steps"] == [CODEX_STEPS[0], {"crash": status}]


def test_each_run_in_a_log_is_a_turn(imported):
    assert imported(log_of(CODEX * 2))["turns"] == [{"steps": CODEX_STEPS}] * 2


@pytest.mark.parametrize("log", [b"", b"\x89PNG\0\xff", b'{"type": "other"}\n', b"[" * 10**5, None])
def test_what_is_no_log_is_refused(tmp_path, log):
    if log is not None:
        (tmp_path / "report.log").write_bytes(log)
    done = harness("import", "report.log", cwd=tmp_path)
    assert (done.returncode, done.stderr[:18]) == (2, "error: report.log:")
    assert not (tmp_path / "report.yaml").exists()
