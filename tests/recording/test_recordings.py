"""Holds the fakes to recordings/, which needs no released CLI. `make recordings` brings them up to date."""

import asyncio
import os

import pytest
from make_recordings import FOLDER, command

from bridge_conformance.fakes.foreground import run_against
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.wire import records_in
from bridge_conformance.shipped import one_release_each
from bridge_conformance.spec.scenario import find_scenario


def events(stdout):
    return [(r["type"], r.get("subtype"), r.get("item", {}).get("type")) for r in records_in(stdout)]


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*/*.yaml")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def test_the_fake_plays_a_scenario_as_the_release_was_recorded_to(
    file, repository, tmp_path, capfd, monkeypatch
):
    (call,), scenario = find_scenario(str(file)).calls, find_scenario(file.stem)
    versions = one_release_each({call.cli: call.version}, {})
    monkeypatch.chdir(repository)
    argv = command(call.cli, scenario)
    env = {"PATH": "/usr/bin:/bin", "HOME": os.environ["HOME"]}
    status = asyncio.run(run_against(argv, env, tmp_path / "venue", Cue(scenario), versions, FakePlayer()))
    assert events(capfd.readouterr().out) == events("".join(beat.stdout or "" for beat in call.tape))
    assert status == call.tape[-1].exit
