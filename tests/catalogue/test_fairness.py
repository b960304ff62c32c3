"""No false alarm for sound bridges in other styles, and no pass for bridges that do nothing."""

import json
from pathlib import Path

import pytest
from support import harness, write_yaml

from bridge_conformance.planning.catalogue import shipped_catalogue

SOUND = sorted(Path(__file__).with_name("sound").glob("*.yaml"))
# Each passes for a reason that a naive check would miss.
PASSED_FAIRLY = {
    "text": ["outcome.unfinished-turn-fails", "session.keeps-sandbox", "prompt.no-flag-injection"],
    "output-file": ["tolerance.alarming-answer", "prompt.intact", "cleanup.timeout-kills-tree"],
    "two-turns": ["tolerance.retries-then-success", "stream.split-utf8", "session.keeps-model"],
    "server": ["session.resumes-same-thread", "session.no-crosstalk", "mcp.read-only-hint-true"],
}
ASK = 'printf %s "$0" | codex exec -'
USELESS = {
    "always-fails": f"{ASK}; exit 1",
    "always-succeeds": f"{ASK}; exit 0",
    "never-asks": "echo Done.",
    "echoes": 'echo "$0"',
    "asks-and-echoes": f'{ASK} >/dev/null 2>&1 && echo "$0"',
}


def results_of(description, tmp_path, *options):
    done = harness("run", description, "--json", tmp_path / "report.json", *options)
    return done, json.loads((tmp_path / "report.json").read_text())["results"]


@pytest.mark.parametrize("description", SOUND, ids=lambda path: path.stem)
def test_a_sound_bridge_keeps_every_must(description, tmp_path):
    musts = [one.id for one in shipped_catalogue().guarantees.values() if one.level == "must"]
    done, results = results_of(description, tmp_path, "-k", " or ".join(musts))
    assert done.returncode == 0, done.stdout
    passed = {result["guarantee"] for result in results if result["verdict"] == "pass"}
    assert passed >= set(PASSED_FAIRLY[description.stem])


@pytest.mark.parametrize("name", USELESS)
def test_a_useless_bridge_does_not_conform(name, tmp_path):
    command = ["sh", "-c", USELESS[name], "{prompt}"]
    description = {"name": name, "cli": "codex", "command": command, "operations": {"ask": {}}}
    done, results = results_of(write_yaml(tmp_path / "bridge.yaml", description), tmp_path, "-k", "outcome")
    assert done.returncode == 1
    verdicts = {result["verdict"] for result in results if result["guarantee"] == "outcome.failed-turn-fails"}
    assert verdicts == {"fail" if name == "always-succeeds" else "untested"}


def verdict_on(script, cli, guarantee, tmp_path):
    description = {"name": "script", "cli": cli, "command": ["{python}", "-c", script, "{prompt}"]}
    path = write_yaml(tmp_path / "bridge.yaml", description | {"operations": {"ask": {}}})
    [result] = [r for r in results_of(path, tmp_path, "-k", guarantee)[1] if r["guarantee"] == guarantee]
    return result["verdict"]


def test_giving_up_in_the_middle_of_a_huge_line_passes(tmp_path):
    script = """import subprocess, sys
cli = subprocess.Popen(["codex", "exec", "--json", sys.argv[1]], stdout=subprocess.PIPE)
if len(output := cli.stdout.read(2**20)) == 2**20:
    sys.exit("the output is too large")
print(output.decode())"""
    assert verdict_on(script, "codex", "stream.huge-line", tmp_path) == "pass"


def test_claudes_unknown_events_have_the_ids_that_all_its_records_have(tmp_path):
    script = """import json, subprocess, sys
output = subprocess.check_output(["claude", "-p", sys.argv[1], "--output-format=stream-json", "--verbose"])
records = [json.loads(line) for line in output.splitlines()]
assert all(record["uuid"] and record["session_id"] for record in records)
print(*(record["result"] for record in records if record["type"] == "result"))"""
    assert verdict_on(script, "claude", "tolerance.unknown-events", tmp_path) == "pass"
