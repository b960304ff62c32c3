"""What holds for the shipped descriptions while none of their bridges is installed."""

import pytest
from support import harness, write_yaml

from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import find_bridges
from bridge_conformance.planning.plan import Settings, plan
from bridge_conformance.shipped import CATALOG

NAMES = sorted(path.stem for path in (CATALOG / "bridges").glob("*.yaml"))


@pytest.mark.parametrize("name", NAMES)
def test_is_valid_and_says_how_to_install_the_bridge(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    [bridge] = find_bridges(name)
    assert bridge.name == name
    with pytest.raises(UsageError) as refusal:
        plan([bridge], Settings())
    assert str(refusal.value).endswith(f"To install {name}: {bridge.description.install}")


def test_a_missing_bridge_is_one_message_and_nothing_is_installed(tmp_path):
    run = harness("run", "cc-codex", cwd=tmp_path)
    assert run.returncode == 2
    [message] = run.stderr.splitlines()
    assert f"there is no skills/cc-codex/scripts/codex_bridge.py in {tmp_path}" in message
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("requires", "lack"),
    [
        ({"files": ["lib/absent.js"]}, "there is no lib/absent.js in"),
        ({"programs": ["absent-program"]}, "cannot start absent-program"),
        ({"modules": ["absent_module.part"]}, "has no module absent_module.part"),
    ],
)
def test_an_own_description_is_told_what_it_lacks(requires, lack, tmp_path):
    present = {"files": ["bridge.yaml"], "programs": ["sh"], "modules": ["json"]}
    description = {"name": "own", "requires": present | requires, "cli": "codex", "command": ["sh"]}
    write_yaml(tmp_path / "bridge.yaml", description | {"operations": {"ask": {"stdin": "{prompt}"}}})
    run = harness("run", cwd=tmp_path)
    assert run.returncode == 2
    assert "bridge.yaml:2" in run.stderr
    assert lack in run.stderr
