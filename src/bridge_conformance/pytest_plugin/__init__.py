"""The pytest plugin. Every pytest run loads this file, so the rest is imported only when it is used."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from bridge_conformance.pytest_plugin.checking import Checking
    from bridge_conformance.pytest_plugin.fixtures.fake_cli import FakeCli

# Each is an option `--bridge-NAME` and an ini key `bridge_NAME`. One with no metavar is a flag.
_OPTIONS = {
    "strict": (None, "let a `should` fail too"),
    "codex_version": ("V|all", "the codex release to play (default: the description's, or the newest)"),
    "claude_version": ("V|all", "the claude release to play (default: the description's, or the newest)"),
    "real": (None, "use the released CLIs on PATH, behind a loopback model server"),
    "baseline": ("F", "the file of known failures (default: the description's)"),
    "update_baseline": (None, "write this run's failures to the baseline"),
    "shard": ("I/N", "run one part of N"),
    "jobs": ("N", "run at most N cases at once"),
    "keep": (None, "keep each case's scratch folder"),
    "json": ("F", "write the results as JSON"),
    "junit": ("F", "write the results as JUnit XML, without the project's other tests"),
    "markdown": ("F", "write the results as Markdown"),
    "html": ("F", "write the results as one HTML page"),
}
_MARKS = {
    "bridge": "a result of bridge-conformance",
    "bridge_must": "its guarantee is a must",
    "bridge_should": "its guarantee is a should",
    "bridge_codex": "the bridge calls codex",
    "bridge_claude": "the bridge calls claude",
}
_CHECKING = pytest.StashKey["Checking"]()
MACHINES = "bridge_conformance_machines"  # in xdist's workerinput: over how many the results are spread


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("bridge-conformance")
    for name, (metavar, text) in _OPTIONS.items():
        flag, key = f"--bridge-{name.replace('_', '-')}", f"bridge_{name}"
        if metavar:
            group.addoption(flag, help=text, metavar=metavar)
            parser.addini(key, text)
        else:
            group.addoption(flag, help=text, action="store_true")
            parser.addini(key, text, "bool")


def option(config: pytest.Config, name: str) -> Any:
    """From the command line, or else from the ini file; None if it is in neither."""
    return config.getoption(f"bridge_{name}") or config.getini(f"bridge_{name}") or None


def pytest_configure(config: pytest.Config) -> None:
    for name, meaning in _MARKS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    if any(option(config, name) for name in _OPTIONS):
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


def is_result(nodeid: str) -> bool:
    """For xdist's controller, which sees only ids. A file outside the rootdir may have no name in them."""
    return bool(re.match(r"(.*bridge\.yaml)?::[\w.-]+\[.*/(codex|claude)[-.\d]*\]$", nodeid))


def machine_of(spec: Any) -> str:
    """Where one of xdist's workers runs."""
    return str(spec.ssh or spec.vagrant_ssh or spec.socket or spec.via or "")


def _machines(node: Any) -> list[str]:
    return list(dict.fromkeys(map(machine_of, node.nodemanager.specs)))


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    node.workerinput[MACHINES] = 1 if node.config.getoption("dist") == "each" else len(_machines(node))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    """The scheduler is wrapped only now, so that a project with no description keeps xdist's own."""
    if ids and is_result(ids[-1]):
        from bridge_conformance.pytest_plugin.distribution import Scheduler

        _checking(node.config)
        session = node.config.pluginmanager.get_plugin("dsession")
        if node.config.getoption("dist") != "each" and not isinstance(session.sched, Scheduler):
            session.sched = Scheduler(session.sched, ids, _machines(node))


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
