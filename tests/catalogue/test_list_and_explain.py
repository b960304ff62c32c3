import pytest
from click.testing import CliRunner
from support import harness, write_yaml

from bridge_conformance.cli import main
from bridge_conformance.planning.bridges import shipped_bridges
from bridge_conformance.planning.catalogue import shipped_catalogue

CATALOGUE = shipped_catalogue()
NAMES = {
    "guarantees": list(CATALOGUE.guarantees),
    "scenarios": list(CATALOGUE.scenarios),
    "claims": CATALOGUE.claims,
    "bridges": list(shipped_bridges()),
}


def shown(*arguments):
    done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


@pytest.mark.parametrize("kind", NAMES)
def test_all_that_is_listed_can_be_explained(kind):
    listed = [line.split()[0] for line in shown("list", kind).splitlines()]
    assert listed == NAMES[kind]
    for name in listed:
        assert shown("explain", name).startswith(name)


def test_a_plain_list_has_every_kind():
    assert {kind.title() for kind in NAMES} <= set(shown("list").splitlines())


def test_a_results_id_is_explained_with_reason_fix_and_check():
    text = " ".join(shown("explain", "outcome.crash-fails[crash-mid-turn/ask/codex]").split())
    guarantee = CATALOGUE.guarantees["outcome.crash-fails"]
    for part in (guarantee.why, guarantee.fix, "then the CLI crashes", "the outcome: expect failure"):
        assert part in text


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("outcome.crash-fail5", "did you mean 'outcome.crash-fails'?"),
        ("split-utf8", "did you mean 'stream.split-utf8'?"),
        ("zzzz", "`bridge-conformance list` shows them all"),
    ],
)
def test_an_unknown_name_gets_the_nearest(typed, hint):
    done = harness("explain", typed)
    assert done.returncode == 2
    assert hint in done.stderr


def test_a_users_own_files_come_by_option_or_by_description(tmp_path):
    write_yaml(tmp_path / "teapot.yaml", {"description": "Tea\x1b[2J", "turns": [{"steps": [{"http": 418}]}]})
    own = {"id": "own.tea", "summary": "No tea.", "fix": "Fail.", "given": ["teapot"], "then": [{"turns": 1}]}
    write_yaml(tmp_path / "own.yaml", [own])
    listed = harness("list", "--guarantees", "own.yaml", "--scenarios", "teapot.yaml", cwd=tmp_path).stdout
    assert "\nown.tea " in listed
    assert "Tea\\x1b[2J" in listed

    description = {"name": "x", "cli": "codex", "command": ["x"], "operations": {"ask": {}}}
    write_yaml(
        tmp_path / "bridge.yaml", description | {"guarantees": ["own.yaml"], "scenarios": ["teapot.yaml"]}
    )
    assert "own.tea" in harness("explain", "teapot", cwd=tmp_path).stdout
    assert "Tea\\x1b[2J" in harness("explain", "own.tea", "--bridge", tmp_path).stdout


def test_what_we_ship_gives_its_reasons():
    assert [name for name, guarantee in CATALOGUE.guarantees.items() if not guarantee.why] == []
    assert [name for name, one in CATALOGUE.scenarios.items() if not (one.description and one.origin)] == []
