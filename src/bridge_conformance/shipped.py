"""Where the data that ships with the package lies, and which CLI releases it covers."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from bridge_conformance.errors import UsageError

Cli = Literal["codex", "claude"]
CLIS: tuple[Cli, ...] = get_args(Cli)
HOME_VARIABLES: dict[Cli, str] = {"codex": "CODEX_HOME", "claude": "CLAUDE_CONFIG_DIR"}

_PACKAGE = Path(__file__).parent
CATALOG = _PACKAGE / "catalog"
DRIVERS = CATALOG / "drivers"
SCENARIOS = (_PACKAGE / "scenarios").resolve()
FAKE_CLIS = (_PACKAGE / "fake_clis").resolve()
RELEASES = FAKE_CLIS / "releases"


def version_key(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split("."))


@cache
def releases(cli: Cli) -> tuple[str, ...]:
    """The releases that the fake can play, oldest first."""
    return tuple(sorted((file.stem for file in (RELEASES / cli).glob("*.yaml")), key=version_key))


def choose_releases(cli: Cli, wish: str | None, until: str | None = None) -> tuple[str, ...]:
    """The releases meant by a version, by `all`, or by nothing: the newest, up to `until`."""
    known = releases(cli)
    if wish is None:
        fitting = tuple(v for v in known if until is None or version_key(v) <= version_key(until))
        return fitting[-1:] or known[:1]
    if wish == "all":
        return known
    if wish not in known:
        raise UsageError(f"there is no fake for {cli} {wish}; the shipped releases are {', '.join(known)}")
    return (wish,)


def one_release_each(wishes: Mapping[Cli, str | None], until: Mapping[Cli, str]) -> dict[Cli, str]:
    if "all" in wishes.values():
        raise UsageError("name one release here, not all")
    return {cli: choose_releases(cli, wishes.get(cli), until.get(cli))[0] for cli in CLIS}
