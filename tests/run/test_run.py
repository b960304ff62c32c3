import json
import re
import shlex
from pathlib import Path

import pytest
from shell_bridges import ASK, CONTROL, CREDULOUS, EMPTY, SOUND, describe, run
from support import harness, write_yaml

from bridge_conformance.planning.catalogue import shipped_catalogue

HEADLINES = ("exit-0-no-review", "unpinned-model-400", "http-502-retries")


def test_the_reference_bridge_passes_the_headline_scenarios(tmp_path):
    done = run(tmp_path, "reference-command", "-k", " or ".join(HEADLINES))
    passed = {(r["scenario"], r["cli"]) for r in done.results.values() if r["verdict"] == "pass"}
    assert passed >= {(scenario, cli) for scenario in HEADLINES for cli in ("codex", "claude")}
    assert done.status == 0


def test_a_failure_says_what_was_promised_done_and_returned_and_how_to_rerun_it(tmp_path):
    describe(tmp_path, CREDULOUS)
    done = run(tmp_path, "-k", "outcome.empty and exit-0")
    assert done.status == 1
    for words in ("without an answer is not", "the model says nothing", "success (exit 0)", "Fail when"):
        assert words in done.output
    rerun = shlex.split(re.search(r"Rerun +(.*)", done.output)[1])
    assert run(tmp_path, *rerun[2:]).verdicts == {CONTROL: "pass", EMPTY: "fail"}


def test_a_should_fails_the_run_only_when_strict(tmp_path):
    describe(tmp_path, f"{ASK} 2>/dev/null")
    lenient, strict = (run(tmp_path, "-k", "cause-reported", *flag) for flag in ([], ["--strict"]))
    assert "fail" in lenient.verdicts.values()
    assert (lenient.status, strict.status) == (0, 1)


def test_nothing_runs_after_a_failed_control_and_every_guarantee_is_still_reported(tmp_path):
    describe(tmp_path, f"echo launch >> {tmp_path}/launches; exit 1")
    done = run(tmp_path)
    assert (tmp_path / "launches").read_text() == "launch\n"
    assert done.verdicts[CONTROL] == "fail"
    assert done.verdicts[EMPTY] == "untested"
    assert "pass" not in done.verdicts.values()
    assert {result["guarantee"] for result in done.results.values()} == set(shipped_catalogue().guarantees)


def test_the_control_runs_though_nothing_selected_applies(tmp_path):
    describe(tmp_path, "exit 1")
    done = run(tmp_path, "-k", "mcp.clean-stdout")
    assert (done.verdicts[CONTROL], done.status) == ("fail", 1)


def test_a_rejected_command_line_is_named_beside_the_failed_control(tmp_path):
    describe(tmp_path, 'codex exec -q -- "$1" </dev/null')
    done = run(tmp_path, "-k", "argv")
    assert done.verdicts["argv.accepted[answer/ask/codex]"] == "fail"
    assert "unexpected argument '-q'" in done.results[CONTROL]["message"]


def test_a_fault_that_was_never_played_is_untested(tmp_path):
    describe(tmp_path, f"test -e {tmp_path}/seen && exit 1; touch {tmp_path}/seen; {SOUND}")
    done = run(tmp_path, "-k", EMPTY)
    assert (done.verdicts, done.status) == ({CONTROL: "pass", EMPTY: "untested"}, 3)


def test_a_bridge_does_not_pass_on_a_cli_that_it_never_called(tmp_path):
    describe(tmp_path, SOUND, cli=["codex", "claude"])
    done = run(tmp_path, "-k", "answer-delivered")
    assert (done.verdicts, done.status) == (
        {CONTROL: "pass", CONTROL.replace("codex", "claude"): "untested"},
        3,
    )
    assert "the bridge called codex, not claude" in done.output


def test_a_fault_of_older_releases_runs_on_the_newest_of_those_unless_one_is_named(tmp_path):
    describe(tmp_path, CREDULOUS)
    id = "outcome.unfinished-turn-fails[sigterm-exit-0/ask/codex]"
    by_default = run(tmp_path, "-k", id).results[id]
    assert (by_default["verdict"], by_default["cli_version"]) == ("fail", "0.157.1")
    assert run(tmp_path, "-k", id, "--codex-version", "0.177.4").verdicts[id] == "not-applicable"


def test_all_releases_give_a_matrix(tmp_path):
    describe(tmp_path, CREDULOUS)
    done = run(tmp_path, "-k", "sigterm-exit-0", "--codex-version", "all")
    assert re.search(r"codex 0\.130\.0 .* codex 0\.177\.4\n", done.output)
    assert re.search(r"outcome.unfinished-turn-fails +FAIL +FAIL +FAIL +- +-\n", done.output)


def test_several_bridges_stand_side_by_side(tmp_path):
    describe(tmp_path, SOUND, "a.bridge.yaml", name="a")
    describe(tmp_path, CREDULOUS, "b.bridge.yaml", name="b")
    done = run(tmp_path, "a.bridge.yaml", "b.bridge.yaml", "-k", EMPTY)
    assert re.search(r"outcome.empty-answer-flagged +ok +FAIL\n", done.output)


def test_shards_merge_into_the_whole_run(tmp_path):
    describe(tmp_path, CREDULOUS)
    keywords = ("-k", "crash or empty or model")
    whole = run(tmp_path, *keywords)
    shards = []
    for part in ("1/2", "2/2"):
        shards.append(run(tmp_path, *keywords, "--shard", part).verdicts)
        (tmp_path / "report.json").rename(tmp_path / f"{part[0]}.json")
    merge = harness("merge", "1.json", "2.json", "--json", "all.json", cwd=tmp_path)
    merged = json.loads((tmp_path / "all.json").read_text())["results"]
    assert not shards[0].keys() & shards[1].keys()
    assert {result["id"]: result["verdict"] for result in merged} == whole.verdicts
    assert merge.returncode == whole.status == 1


def test_keep_leaves_the_case_folder(tmp_path):
    describe(tmp_path, SOUND)
    done = run(tmp_path, "-k", CONTROL, "--keep", env={"TMPDIR": str(tmp_path)})
    assert Path(done.results[CONTROL]["evidence"]["folder"], "workspace/.git").is_dir()


@pytest.mark.parametrize(
    ("keys", "arguments", "message"),
    [
        ({}, ["-k", "no-such-id"], "selects nothing"),
        ({}, ["-k", "outcome and"], "is not words joined"),
        ({}, ["-k", "outcome model"], "is not words joined"),
        ({}, ["--shard", "3/2"], "expected I/N"),
        ({}, ["--codex-version", "0.1.0"], "the shipped releases are"),
        ({"since": {"codex": "0.153.3"}}, ["--codex-version", "0.130.0"], "needs codex 0.153.3 or later"),
        ({}, ["--json", "bridge.yaml"], "a report would replace bridge.yaml"),
        ({"command": "./ask.sh {prompt}"}, [], "bridge.yaml:3: no shell splits"),
        ({"setup": ["npm run build"]}, [], "write it as a list"),
        ({}, ["--real"], "npm install --global @openai/codex"),
        ({}, ["refrence"], "did you mean 'reference'"),
        ({}, ["--baseline", "none.yaml"], "--update-baseline writes it"),
        ({"command": ["no-such-program"]}, [], "bridge.yaml:3: cannot start no-such-program"),
        ({"claims": ["pinned-modle"]}, [], "bridge.yaml:11: unknown claim 'pinned-modle'; did you mean"),
        ({"operations": {"aks": {}}}, [], "bridge.yaml:7: no guarantee calls an operation 'aks'"),
        ({"operations": {"resume": {}}}, [], "bridge.yaml:6: no guarantee applies to these operations"),
        ({"result": {"ok": {"regex": "a{" + "9" * 30 + "}"}}}, [], "not a valid regular expression"),
        ({}, ["a" * 300], "too long"),
        ({"operations": {"ask": {"tool": "x"}}}, [], "'tool' belongs to mcp bridges"),
    ],
)
def test_bad_usage_gets_one_message(tmp_path, keys, arguments, message):
    describe(tmp_path, SOUND, **keys)
    done = run(tmp_path, *arguments)
    assert (done.status, done.output.count(message)) == (2, 1), done.output


@pytest.mark.parametrize(
    ("then", "message"),
    [
        ({"outcom": "failure"}, "did you mean 'outcome'"),
        ({"outcome": "failed"}, "did you mean 'failure'"),
        ({"answer": {"contain": "x"}}, "did you mean 'contains'"),
        ({"answer": {"matches": "("}}, "not a valid regular expression"),
        ({"answer": "{tokn}"}, "did you mean 'token'"),
        ({"first.answer": "x"}, "unknown fact"),
    ],
)
def test_a_typo_in_a_guarantee_gets_its_line(tmp_path, then, message):
    describe(tmp_path, SOUND)
    guarantee = {"id": "own.one", "summary": "s", "fix": "f", "given": "answer", "then": [then]}
    write_yaml(tmp_path / "own.yaml", [guarantee])
    done = run(tmp_path, "--guarantees", "own.yaml")
    assert done.status == 2
    assert re.search(rf"own.yaml:[67]: .*{message}", done.output), done.output
