import json
import subprocess
from importlib.resources import files

import jsonschema
import pytest
from support import harness, write_yaml


@pytest.fixture
def project(repository, tmp_path, monkeypatch):
    """A repository with one commit, as the current folder."""
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *author, "commit", "-qm", "Start", "--allow-empty"], cwd=repository, check=True)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(repository)
    return repository


@pytest.fixture
def played(project, tmp_path):
    """Runs the bridge against the fakes. Each turn is what the model says, or a list of steps."""

    def run(turns, *arguments, **options):
        scripts = [{"steps": [{"say": turn}] if isinstance(turn, str) else turn} for turn in turns]
        scenario = write_yaml(tmp_path / "scenario.yaml", {"turns": scripts})
        command = ["fake", scenario, "--", "reference-bridge", *arguments]
        return harness(*command, env={"XDG_STATE_HOME": str(tmp_path / "state")}, **options)

    return run


@pytest.fixture
def bridge(played):
    """The same, for a command that replies with an envelope."""
    schema = json.loads(files("bridge_conformance.reference").joinpath("envelope.schema.json").read_text())

    def run(*arguments, **options):
        done = played(*arguments, **options)
        envelope = json.loads(done.stdout)
        jsonschema.validate(envelope, schema)
        assert envelope["ok"] == (done.returncode == 0)
        return envelope

    return run
