"""The pytest plugin. Every pytest run loads this file, so the rest is imported only when it is used."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from bridge_conformance.pytest_plugin.options import OPTIONS, option

if TYPE_CHECKING:
    from bridge_conformance.pytest_plugin.checking import Checking
    from bridge_conformance.pytest_plugin.fixtures.fake_cli import FakeCli

_MARKS = {
    "bridge": "a result of bridge-conformance",
    "bridge_must": "its guarantee is a must",
    "bridge_should": "its guarantee is a should",
    "bridge_codex": "the bridge calls codex",
    "bridge_claude": "the bridge calls claude",
}
_CHECKING = pytest.StashKey["Checking"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("bridge-conformance")
    for name, (metavar, text) in OPTIONS.items():
        flag, key = f"--bridge-{name.replace('_', '-')}", f"bridge_{name}"
        if metavar:
            group.addoption(flag, help=text, metavar=metavar)
            parser.addini(key, text)
        else:
            group.addoption(flag, help=text, action="store_true")
            parser.addini(key, text, "bool")


def pytest_configure(config: pytest.Config) -> None:
    for name, meaning in _MARKS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    if any(option(config, name) for name in OPTIONS):
        _checking(config)  # so that a bad one is refused at once


def _checking(config: pytest.Config) -> "Checking":
    if _CHECKING not in config.stash:
        from bridge_conformance.pytest_plugin.checking import Checking

        config.stash[_CHECKING] = Checking(config)
        config.pluginmanager.register(config.stash[_CHECKING], "bridge_conformance.checking")
    return config.stash[_CHECKING]


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_description = f".{file_path.name}".endswith(".bridge.yaml")
    return _checking(parent.config).file(parent, file_path) if is_description else None


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    from bridge_conformance.pytest_plugin.distribution import MACHINES, machines_of

    node.workerinput[MACHINES] = 1 if node.config.getoption("dist") == "each" else len(machines_of(node))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    """The scheduler is wrapped only now, so that a project with no description keeps xdist's own."""
    from bridge_conformance.pytest_plugin.distribution import Scheduler, is_result, machines_of

    if ids and is_result(ids[-1]):
        _checking(node.config)
        session = node.config.pluginmanager.get_plugin("dsession")
        if node.config.getoption("dist") != "each" and not isinstance(session.sched, Scheduler):
            session.sched = Scheduler(session.sched, ids, machines_of(node))


@pytest.fixture
def fake_codex(_bridge_fakes: Mapping[str, "FakeCli"]) -> "FakeCli":
    """A fake `codex` on PATH, which plays `answer` until it is told otherwise."""
    return _bridge_fakes["codex"].play("answer")


@pytest.fixture
def fake_claude(_bridge_fakes: Mapping[str, "FakeCli"]) -> "FakeCli":
    """A fake `claude` on PATH, which plays `answer` until it is told otherwise."""
    return _bridge_fakes["claude"].play("answer")


@pytest.fixture
def _bridge_fakes(
    _bridge_repository: Path,
    tmp_path_factory: pytest.TempPathFactory,
    pytestconfig: pytest.Config,
    monkeypatch: pytest.MonkeyPatch,
) -> Iterator[Mapping[str, "FakeCli"]]:
    from bridge_conformance.pytest_plugin.fixtures.scene import open_scene

    with open_scene(tmp_path_factory.mktemp("fakes"), _bridge_repository, pytestconfig, monkeypatch) as fakes:
        yield fakes


@pytest.fixture(scope="session")
def _bridge_repository(tmp_path_factory: pytest.TempPathFactory) -> Path:
    from bridge_conformance.engine.workspace import build_template

    template = tmp_path_factory.mktemp("fakes") / "template"
    build_template(template)
    return template
