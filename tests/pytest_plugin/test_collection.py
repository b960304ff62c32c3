"""Descriptions under plain pytest."""

import os
import re
import signal
import time
from xml.etree import ElementTree

import psutil
import pytest
import yaml
from pytest_support import FEW, FLAWED, check, counted
from shell_bridges import ASK, CONTROL, CREDULOUS, EMPTY, SOUND, describe, run
from support import write_yaml

from bridge_conformance.shipped import releases

CAUSE = "cause-reported and http-400"


def collected(project, *arguments):
    return [line for line in check(project, "--collect-only", "-q", *arguments).done.outlines if "::" in line]


def own_guarantee(project, steps, **keys):
    """The description's keys for a guarantee `own.case`, on a scenario with these steps."""
    write_yaml(project.path / "mine.yaml", {"turns": [{"steps": steps}]})
    guarantee = {
        "id": "own.case",
        "summary": "s",
        "fix": "f",
        "given": ["mine"],
        "then": [{"outcome": "success"}],
    }
    write_yaml(project.path / "own.yaml", [guarantee | keys])
    return {"guarantees": ["own.yaml"], "scenarios": ["mine.yaml"]}


def test_verdicts_and_launches_equal_those_of_run(project):
    script, launches = counted(project.path, FLAWED)
    describe(project.path, script)
    expected, expected_launches = run(project.path, "-k", FEW), launches()
    session = check(project, "-k", FEW)
    assert list(session.verdicts.items()) == list(expected.verdicts.items())
    assert [r["rerun"] for r in session.results] == [r["rerun"] for r in expected.results.values()]
    assert launches() == expected_launches
    assert set(session.verdicts.values()) == {"pass", "fail", "not-applicable"}
    assert session.done.parseoutcomes().keys() == {"passed", "failed", "xfailed", "skipped", "deselected"}
    session.done.stdout.fnmatch_lines(
        ["Promised  A turn that ends without*", "Rerun *", "Fix       Fail when*"]
    )


def test_collecting_launches_nothing_and_marks_select(project):
    script, _ = counted(project.path, SOUND)
    describe(project.path, script, cli=["codex", "claude"])
    describe(project.mkdir("sub"), script, "other.bridge.yaml", name="other")
    describe(project.path, script, "drawbridge.yaml", name="ignored")
    ids = collected(project, "-m", "bridge_outcome and bridge_must and bridge_codex")
    assert {f"bridge.yaml::{EMPTY}", f"sub/other.bridge.yaml::{CONTROL}"} <= set(ids)
    assert all(re.fullmatch(r"(sub/other\.)?bridge\.yaml::outcome\..*/codex\]", id) for id in ids)
    assert not any("cause-reported" in id for id in ids)
    assert not (project.path / "launches").exists() and not (project.path / "report.json").exists()


def test_an_id_names_its_release_when_there_are_several(project):
    describe(project.path, SOUND)
    ids = collected(project, "--bridge-codex-version=all", "-k", "answer-delivered")
    assert ids == [f"bridge.yaml::{CONTROL[:-1]}-{version}]" for version in releases("codex")]


def test_one_id_runs_alone_after_its_control_and_lf_finds_it_again(project):
    script, launches = counted(project.path, CREDULOUS)
    describe(project.path, script)
    assert check(project, f"bridge.yaml::{EMPTY}").verdicts == {EMPTY: "fail"}
    assert check(project, "--lf").verdicts == {EMPTY: "fail"}
    assert launches() == 4


def test_a_should_is_shown_but_fails_only_when_strict(project):
    describe(project.path, FLAWED)
    lenient = check(project, "-k", CAUSE)
    assert lenient.done.ret == 0
    lenient.done.stdout.fnmatch_lines(["  shell: outcome.cause-reported: *", "*xfailed*"])
    assert check(project, "-k", CAUSE, "-o", "bridge_strict=true").done.ret == 1


def test_untested_fails_even_if_the_control_was_not_selected(project):
    describe(project.path, "printf '\\033[2J'; exit 1")
    session = check(project, f"bridge.yaml::{EMPTY}", "-v")
    assert (session.verdicts, session.done.ret) == ({EMPTY: "untested"}, 1)
    assert f"bridge.yaml::{EMPTY} UNTESTED" in session.output and "\033" not in session.output


def test_cases_overlap_and_each_has_its_own_duration(project):
    """Each of the two cases waits until the other has started."""
    room = project.mkdir("room")
    meet = f"touch {room}/$$; until [ $(ls {room} | wc -l) = 2 ]; do sleep 0.05; done"
    checks = {
        "with": {"prompt": "meet"},
        "also": [
            {
                "variant": "twin",
                "given": ["mine"],
                "with": {"prompt": "meet me"},
                "then": [{"outcome": "success"}],
            }
        ],
    }
    keys = own_guarantee(project, [{"wait": 0.3}, {"say": "{answer}"}], **checks)
    describe(project.path, f'case "$1" in meet*) {meet};; esac; {SOUND}', **keys)
    session = check(project, "-m", "bridge_own", "--junitxml=junit.xml")
    session.done.assert_outcomes(passed=2)
    durations = [float(case.get("time")) for case in ElementTree.parse("junit.xml").iter("testcase")]
    assert len(durations) == 2 and min(durations) >= 0.3


@pytest.fixture
def stuck_bridge(project, monkeypatch):
    """Its case `own.case` never ends. The value waits for that, and gives a check that nothing is left."""
    scratch, pid_file = project.mkdir("scratch"), project.path / "pid"
    monkeypatch.setenv("TMPDIR", str(scratch))
    keys = own_guarantee(project, [{"stall": True}], **{"with": {"prompt": "stick"}})
    script = f"""
        case "$1" in stick) echo $$ > {pid_file}.new; mv {pid_file}.new {pid_file};; esac
        answer=$({ASK}); echo "$answer"
        test -n "$answer" || until test -e {pid_file}; do sleep 0.05; done
    """
    describe(project.path, script, patience=300, **keys)

    class Stuck:
        def wait(self):
            deadline = time.monotonic() + 60
            while not pid_file.exists() and time.monotonic() < deadline:
                time.sleep(0.05)

        def left_nothing(self):
            return not psutil.pid_exists(int(pid_file.read_text())) and not list(scratch.glob("bridge-*"))

    return Stuck()


def test_x_stops_the_cases_that_ran_ahead(project, stuck_bridge):
    session = check(project, "-x", f"bridge.yaml::{EMPTY}", "bridge.yaml::own.case")
    assert session.verdicts == {EMPTY: "fail", "own.case[mine/ask/codex]": "untested"}
    assert stuck_bridge.left_nothing()


@pytest.mark.parametrize("workers", ["0", "2"])
def test_ctrl_c_leaves_nothing_behind(start_pytest, stuck_bridge, project, workers):
    process = start_pytest("-m", "bridge_own", "-n", workers, "--bridge-json=report.json")
    stuck_bridge.wait()
    os.killpg(process.pid, signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == pytest.ExitCode.INTERRUPTED
    assert stuck_bridge.left_nothing()
    assert '"untested"' in (project.path / "report.json").read_text()


def test_other_tests_do_not_run_between_two_descriptions(project):
    describe(project.path, SOUND, "a.bridge.yaml", name="a")
    describe(project.path, SOUND, "z.bridge.yaml", name="z")
    project.makepyfile(test_own="def test_delivered(): pass")
    files = [id.partition("::")[0] for id in collected(project, "-k", "test_delivered or answer-delivered")]
    assert files == ["a.bridge.yaml", "z.bridge.yaml", "test_own.py"]


def test_a_baseline_is_written_obeyed_and_goes_stale(project):
    describe(project.path, CREDULOUS, baseline="known.yaml")
    assert check(project, "-k", "exit-0-no-review", "--bridge-update-baseline").done.ret == 0
    baseline = project.path / "known.yaml"
    baseline.write_text(baseline.read_text().replace("reason: ''", "reason: not yet"))
    known = check(project, f"bridge.yaml::{EMPTY}", "-rx")
    assert (known.verdicts, known.done.ret) == ({EMPTY: "known"}, 0)
    assert "known: not yet" in known.output

    describe(project.path, SOUND, baseline="known.yaml")
    stale = check(project, f"bridge.yaml::{EMPTY}")
    assert stale.done.ret == 1 and "no longer fails" in stale.output
    check(project, f"bridge.yaml::{EMPTY}", "--bridge-update-baseline").done.assert_outcomes(passed=1)
    assert EMPTY not in [entry["id"] for entry in yaml.safe_load(baseline.read_text())["known"]]


def test_an_entry_that_names_no_result_fails_an_unfiltered_session(project):
    describe(project.path, SOUND)
    entry = {"id": "gone[x/ask/codex]", "bridge": "shell", "cli_version": "0.130.0"}
    write_yaml(project.path / "known.yaml", {"known": [entry]})
    options = ["--bridge-baseline=known.yaml", "--bridge-shard=1/9999"]
    session = check(project, *options)
    assert session.done.ret == 1 and "failed" not in session.done.parseoutcomes()
    assert "gone[x/ask/codex], which names no result" in session.output
    assert check(project, *options, "-k", "answer-delivered").done.ret == 0


def test_shards_are_those_of_run(project):
    describe(project.path, SOUND)
    for shard in ("1/3", "3/3"):
        expected = run(project.path, "-k", FEW, "--shard", shard).verdicts
        assert collected(project, "-k", FEW, f"--bridge-shard={shard}") == [
            f"bridge.yaml::{id}" for id in expected
        ]


def test_reports_named_in_the_ini_file_lie_beside_it(project, monkeypatch):
    describe(project.mkdir("sub"), SOUND)
    project.makeini(
        "[pytest]\nbridge_html = out/r.html\nbridge_markdown = out/r.md\nbridge_junit = out/r.xml"
    )
    monkeypatch.chdir("sub")
    assert project.run("pytest", "-k", "answer-delivered").ret == 0
    assert sorted(path.name for path in (project.path / "out").iterdir()) == ["r.html", "r.md", "r.xml"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"clli": "codex"}, r"bridge.yaml:\d+: unknown key 'clli'; did you mean 'cli'"),
        ({"command": ["no-such-program"]}, r"bridge.yaml:\d+: cannot start no-such-program"),
        ({"baseline": "missing.yaml"}, "there is no baseline"),
        ({"name": "twin"}, "a.bridge.yaml is named 'twin' too"),
    ],
)
def test_a_bad_description_is_one_collection_error(project, keys, message):
    describe(project.path, SOUND, "a.bridge.yaml", name="twin")
    describe(project.path, SOUND, **keys)
    session = check(project)
    session.done.assert_outcomes(errors=1)
    assert re.search(message, session.output) and ".py" not in session.output


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--bridge-shard=3/2"], "expected I/N"),
        (["--bridge-jobs=0"], "a number from 1"),
        (["--bridge-codex-version=9"], "no fake for codex 9"),
        (["--bridge-real", "--bridge-codex-version=all"], "takes no version"),
        (["-k", "answer-delivered", "--bridge-html=bridge.yaml/r.html"], "cannot write"),
    ],
)
def test_a_bad_option_is_a_usage_error(project, options, message):
    describe(project.path, SOUND)
    session = check(project, *options)
    assert session.done.ret == pytest.ExitCode.USAGE_ERROR and message in session.output


def test_a_project_with_no_description_imports_only_the_entry_module_and_its_options(project):
    project.makepyfile("""
        import sys

        def test_modules():
            ours = [name for name in sys.modules if name.startswith("bridge_conformance")]
            plugin = "bridge_conformance.pytest_plugin"
            assert sorted(ours) == ["bridge_conformance", plugin, f"{plugin}.options"]
    """)
    project.run("pytest").assert_outcomes(passed=1)
