"""The plugin's options, checked and typed."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from bridge_conformance.errors import UsageError
from bridge_conformance.planning.plan import Settings
from bridge_conformance.planning.selection import parse_shard
from bridge_conformance.pytest_plugin.options import option
from bridge_conformance.reports.files import FORMATS, vet_target
from bridge_conformance.shipped import CLIS, choose_releases


@dataclass(frozen=True)
class Choices:
    settings: Settings  # with --bridge-real, `real` is empty until a description needs a CLI
    strict: bool
    shard: tuple[int, int]
    baseline: Path | None
    update: bool
    reports: dict[str, Path]  # by format


def read_choices(config: pytest.Config) -> Choices:
    versions = {cli: option(config, f"{cli}_version") for cli in CLIS}
    for cli, version in versions.items():
        choose_releases(cli, version)
    real, jobs = option(config, "real"), str(option(config, "jobs") or "")
    if real and any(config.getoption(f"bridge_{cli}_version") for cli in CLIS):
        raise UsageError("--bridge-real uses the releases on PATH, so it takes no version")
    if jobs and not (jobs.isdecimal() and len(jobs) < 7 and int(jobs)):
        raise UsageError(f"--bridge-jobs takes a number from 1, not {jobs!r}")
    return Choices(
        settings=Settings(
            versions,
            {} if real else None,
            jobs=int(jobs) if jobs else None,
            keep=bool(option(config, "keep")),
        ),
        strict=bool(option(config, "strict")),
        shard=parse_shard(option(config, "shard") or "1/1"),
        baseline=_path(config, "baseline"),
        update=bool(option(config, "update_baseline")),
        reports={name: vet_target(path) for name in FORMATS if (path := _path(config, name))},
    )


def _path(config: pytest.Config, name: str) -> Path | None:
    """An option's path starts where pytest was started, and an ini key's beside its file."""
    from_ini = config.inipath and not config.getoption(f"bridge_{name}")
    start = config.inipath.parent if config.inipath and from_ini else config.invocation_params.dir
    return start / text if (text := option(config, name)) else None
