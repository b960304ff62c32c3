"""Runs pytest on a project that has descriptions."""

import json
from dataclasses import dataclass

import pytest
from shell_bridges import ASK

# A few guarantees, among them a `should`, a claim, and some that share their cases.
FEW = "answer-delivered or argv.accepted or empty-answer-flagged or http-400 or pinned-every-call"
# It hides why a call failed, which breaks a `should`, and takes an empty answer, which breaks a `must`.
FLAWED = f"{ASK} 2>/dev/null"


@dataclass
class Session:
    done: pytest.RunResult
    results: list

    @property
    def verdicts(self):
        return {result["id"]: result["verdict"] for result in self.results}

    @property
    def output(self):
        return f"{self.done.stdout}\n{self.done.stderr}"


def check(project, *arguments):
    report = project.path / "report.json"
    report.unlink(missing_ok=True)
    done = project.run("pytest", "--bridge-json=report.json", *arguments, timeout=600)
    session = Session(done, json.loads(report.read_text())["results"] if report.exists() else [])
    assert "Traceback" not in session.output and "INTERNALERROR" not in session.output
    return session


def counted(folder, script):
    """The script, and a function that gives the number of its launches since it was last called."""
    log = folder / "launches"

    def launches():
        count = len(log.read_text().splitlines())
        log.unlink()
        return count

    return f"echo >> '{log}'; {script}", launches
