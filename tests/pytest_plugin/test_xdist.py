"""Descriptions under pytest-xdist."""

import re
import shutil
import subprocess
import sys

import pytest
import yaml
from pytest_support import FEW, FLAWED, check, counted
from shell_bridges import CONTROL, EMPTY, describe

OWN_TESTS = """
    import pytest

    @pytest.mark.parametrize("number", range(6))
    def test_own(number): pass
"""
SERVE_ONCE = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver

socketserver.execmodel = get_execmodel("thread")
listener = socketserver.bind_and_listen(("127.0.0.1", 0), socketserver.execmodel)
print(listener.getsockname()[1], flush=True)
socketserver.startserver(listener)
"""


@pytest.fixture
def launches(project):
    """Two descriptions, and a count of their launches."""
    script, count = counted(project.path, FLAWED)
    describe(project.path, script, baseline="known.yaml")
    describe(project.path, script, "other.bridge.yaml", name="other", baseline="known.yaml")
    (project.path / "known.yaml").write_text("known: []")
    return count


@pytest.fixture
def remote_worker(project, tmp_path_factory):
    """Starts a worker on loopback, in a checkout of its own, and gives the option that names it."""
    servers = []

    def start():
        checkout = shutil.copytree(project.path, tmp_path_factory.mktemp("remote") / "checkout")
        servers.append(
            subprocess.Popen([sys.executable, "-c", SERVE_ONCE], cwd=checkout, stdout=subprocess.PIPE)
        )
        return f"--tx=socket=127.0.0.1:{int(servers[-1].stdout.readline())}//chdir={checkout}"

    yield start
    for server in servers:
        server.kill()
        server.communicate()


def outcomes(session):
    return [(result["bridge"], result["id"], result["verdict"]) for result in session.results]


def workers_of_results(session):
    return set(re.findall(r"\[(gw\d+)\].* (\S*bridge\.yaml)::", session.output))


def test_no_case_runs_twice_in_any_mode(project, launches):
    project.makepyfile(test_own=OWN_TESTS)
    selection = ["-k", f"{FEW} or test_own"]
    alone, expected = check(project, *selection), launches()
    counts = {name: count for name, count in alone.done.parseoutcomes().items() if name != "deselected"}
    for mode in ("load", "loadgroup", "worksteal"):
        spread = check(project, *selection, "-n2", f"--dist={mode}")
        assert (outcomes(spread), launches()) == (outcomes(alone), expected), mode
        assert spread.done.parseoutcomes() == counts


def test_remote_workers_share_the_results_and_the_files_are_written_here(project, launches, remote_worker):
    alone, expected = check(project, "-k", FEW), launches()
    spread = check(
        project, "-k", FEW, "-v", "-d", remote_worker(), remote_worker(), "--bridge-update-baseline"
    )
    assert outcomes(spread) == [(*key, verdict.replace("fail", "known")) for *key, verdict in outcomes(alone)]
    assert (spread.done.ret, launches()) == (0, expected)
    assert workers_of_results(spread) == {("gw0", "bridge.yaml"), ("gw1", "other.bridge.yaml")}
    known = yaml.safe_load((project.path / "known.yaml").read_text())["known"]
    assert {("shell", EMPTY), ("other", EMPTY)} <= {(entry["bridge"], entry["id"]) for entry in known}


@pytest.mark.parametrize("own_tests", [OWN_TESTS, ""], ids=["with other tests", "alone"])
def test_the_successor_of_a_crashed_worker_takes_over(project, launches, own_tests):
    project.makepyfile(test_own=own_tests)
    project.makeconftest(f"""
        import os

        def pytest_runtest_setup(item):
            if item.nodeid == "bridge.yaml::{CONTROL}" and os.environ["PYTEST_XDIST_WORKER"] == "gw0":
                os._exit(1)
    """)
    session = check(project, "-k", "answer-delivered or argv.accepted or test_own", "-n1")
    assert session.done.ret == 1 and "crashed" in session.output
    assert [verdict for *_, verdict in outcomes(session)[1:]] == ["pass"] * (len(session.results) - 1)


def test_a_project_with_no_description_keeps_xdists_scheduler(project):
    project.makepyfile(test_own=OWN_TESTS)
    project.run("pytest", "-n1", "-v").stdout.fnmatch_lines(
        ["scheduling tests via LoadScheduling", "*6 passed*"]
    )
