import subprocess

import pytest
from support import SCRIPTS, user_environment


@pytest.fixture
def project(pytester, monkeypatch):
    """An empty project, whose pytest runs see none of this machine's programs or of this run's settings."""
    monkeypatch.setenv("PATH", user_environment()["PATH"])
    for name in ("PYTEST_XDIST_WORKER", "PYTEST_XDIST_WORKER_COUNT", "CI"):
        monkeypatch.delenv(name, raising=False)
    pytester.makeini("[pytest]\naddopts = --strict-markers -p no:hypothesispytest\n")
    return pytester


@pytest.fixture
def start_pytest(project):
    """Starts pytest in a process group of its own, as a shell would."""
    started = []

    def start(*arguments):
        command = [SCRIPTS / "pytest", *arguments]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, process_group=0))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()
