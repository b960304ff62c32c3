import pytest
import yaml
from shell_bridges import CREDULOUS, EMPTY, SOUND, describe, run
from support import write_yaml

CRASH = "outcome.crash-fails[crash-mid-turn/ask/codex]"
BOTH = f"{EMPTY} or {CRASH}"


@pytest.fixture
def baseline(tmp_path):
    describe(tmp_path, CREDULOUS, baseline="known.yaml")
    assert run(tmp_path, "-k", EMPTY, "--update-baseline").status == 0
    return tmp_path / "known.yaml"


def entries(baseline):
    return {entry["id"]: entry for entry in yaml.safe_load(baseline.read_text())["known"]}


def test_a_known_failure_passes_the_run_and_a_new_one_does_not(tmp_path, baseline):
    assert run(tmp_path, "-k", EMPTY).status == 0
    done = run(tmp_path, "-k", BOTH)
    assert (done.verdicts[EMPTY], done.verdicts[CRASH], done.status) == ("known", "fail", 1)


def test_a_fixed_failure_is_stale_until_the_baseline_is_updated(tmp_path, baseline):
    describe(tmp_path, SOUND, baseline="known.yaml")
    done = run(tmp_path, "-k", EMPTY)
    assert (done.status, done.results[EMPTY]["stale"]) == (1, True)
    assert "The baseline is stale" in done.output
    assert run(tmp_path, "-k", EMPTY, "--update-baseline").status == 0
    assert entries(baseline) == {}


def test_an_update_keeps_reasons_and_the_entries_that_did_not_run(tmp_path, baseline):
    baseline.write_text(baseline.read_text().replace("reason: ''", "reason: 'Später: see #12'"))
    run(tmp_path, "-k", CRASH, "--update-baseline")
    assert entries(baseline).keys() == {EMPTY, CRASH}
    assert run(tmp_path, "-k", BOTH, "--update-baseline").results[EMPTY]["reason"] == "Später: see #12"


def test_an_update_keeps_what_could_not_be_tested(tmp_path, baseline):
    describe(tmp_path, "exit 1", baseline="known.yaml")
    assert run(tmp_path, "--update-baseline").status == 3
    assert EMPTY in entries(baseline)


def test_a_release_that_is_too_old_leaves_the_entries_of_others_alone(tmp_path):
    describe(tmp_path, SOUND, baseline="known.yaml", since={"codex": "0.153.3"})
    entry = {
        "id": "outcome.failed-turn-fails[http-401/ask/codex]",
        "bridge": "shell",
        "cli_version": "0.177.4",
    }
    baseline = write_yaml(tmp_path / "known.yaml", {"known": [entry]})
    describe(tmp_path, "exit 1", "other.yaml", name="other", baseline="others.yaml")
    run(tmp_path, "bridge.yaml", "other.yaml", "--codex-version", "0.130.0", "--update-baseline")
    assert entries(tmp_path / "others.yaml")
    assert entry["id"] in entries(baseline)


def test_an_entry_that_names_no_result_is_stale(tmp_path):
    describe(tmp_path, "exit 1", baseline="known.yaml")
    run(tmp_path, "--update-baseline")
    gone = {"id": "gone[answer/ask/codex]", "bridge": "shell", "cli_version": "0.177.4"}
    known = [*entries(tmp_path / "known.yaml").values(), gone, gone | {"bridge": "another"}]
    write_yaml(tmp_path / "known.yaml", {"known": known})
    done = run(tmp_path)
    assert (done.status, done.output.count("names no result")) == (1, 1)
    run(tmp_path, "--update-baseline")
    assert entries(tmp_path / "known.yaml")[gone["id"]]["bridge"] == "another"


def test_a_damaged_baseline_is_not_overwritten(tmp_path, baseline):
    baseline.write_text(damaged := baseline.read_text() + "<<<<<<< HEAD\n")
    done = run(tmp_path, "-k", EMPTY, "--update-baseline")
    assert (done.status, baseline.read_text()) == (2, damaged)
    assert "known.yaml:" in done.output
