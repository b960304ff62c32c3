import re
import shlex

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from shell_bridges import describe, run
from support import harness, write_yaml

from bridge_conformance.exploring.variations import applied, simpler, variations
from bridge_conformance.spec.reader import read
from bridge_conformance.spec.scenario import Scenario

BRIDGE = r"""
import json, subprocess, sys

cli = subprocess.Popen(["codex", "exec", "--json", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
cli.stdin.write(sys.argv[1].encode())
cli.stdin.close()
events, pending = [], bytearray()
while chunk := cli.stdout.read1():
    pending += chunk
    *lines, pending = pending.split(b"\n") if b"\n" in chunk else [pending]
    FLUSH
    for line in lines:
        try:
            events.append(json.loads(line))
        except ValueError:
            pass
items = [event["item"] for event in events if event["type"] == "item.completed"]
answers = [item["text"] for item in items if item["type"] == "agent_message"]
if cli.wait() or not answers or not any(event["type"] == "turn.completed" for event in events):
    sys.exit("The turn failed, or a line exceeded a limit.")
print(answers[-1])
"""
# A closing brace does not end a record: it may close an inner object.
PLANTED = 'if pending.endswith(b"}"): lines, pending = [*lines, pending], bytearray()'


def bridge(folder, flush):
    (folder / "bridge.py").write_text(BRIDGE.replace("FLUSH", flush))
    describe(folder, "", command=["{python}", "-IS", "bridge.py"])


def test_a_framing_bug_that_the_catalogue_misses_is_found_shrunk_and_saved(tmp_path):
    bridge(tmp_path, PLANTED)
    assert run(tmp_path, "-k", "stream. or tolerance.", "--strict").status == 0
    (tmp_path / "explored/scenarios").mkdir(parents=True)
    (earlier := tmp_path / "explored/scenarios/found-1.yaml").write_text("mine")

    done = harness("explore", "--max-failures", 1, cwd=tmp_path)

    saved = yaml.safe_load((tmp_path / "explored/scenarios/found-2.yaml").read_text())
    assert (done.returncode, earlier.read_text()) == (1, "mine")
    assert saved["turns"] == [{"steps": [{"say": "{answer}"}]}]
    assert len(saved["process"]) == 1
    rerun = shlex.split(re.search(r"Rerun +(.*)", done.stdout)[1])[2:]
    assert run(tmp_path, *rerun).status == 1
    bridge(tmp_path, "")
    assert run(tmp_path, *rerun).status == 0


@pytest.mark.parametrize("scenario", ["narrated-answer", "http-400"])
def test_a_sound_bridge_passes_every_variation(tmp_path, scenario):
    bridge(tmp_path, "")
    done = harness("explore", "--scenario", scenario, "-n", 20, cwd=tmp_path)
    assert (done.returncode, "20 passed" in done.stdout) == (0, True), done.stdout
    assert not (tmp_path / "explored").exists()


def test_a_bridge_that_fails_the_control_is_not_explored(tmp_path):
    describe(tmp_path, "exit 1")
    done = harness("explore", cwd=tmp_path)
    assert (done.returncode, "never started the CLI" in " ".join(done.stdout.split())) == (3, True)


@given(st.integers())
def test_variations_repeat_for_a_seed_and_shrink_to_valid_scenarios(tmp_path_factory, seed):
    [variation] = variations(seed, 1, steps=2)
    assert variations(seed, 3, steps=2)[0] == variation
    for varied in [variation, *simpler(variation)][:4]:
        scenario = applied(varied, {"turns": [{"steps": [{"think": "Hm."}, {"say": "{answer}"}]}]})
        assert read(write_yaml(tmp_path_factory.getbasetemp() / "varied.yaml", scenario), Scenario).turns
