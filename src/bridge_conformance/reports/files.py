"""Reports as files. Each format is a module with a `render` function, imported when it is asked for."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path

import msgspec

from bridge_conformance.errors import UsageError
from bridge_conformance.reports.matrix import WORST_FIRST
from bridge_conformance.results import Report, Result
from bridge_conformance.shipped import version_key
from bridge_conformance.storage import write_text

FORMATS = {"json": "JSON", "junit": "JUnit XML", "markdown": "Markdown", "html": "one HTML page"}


def vet_target(path: Path) -> Path:
    """`--json bridge.yaml` is an easy slip, and would cost the user that file."""
    if path.suffix.lower() in (".yaml", ".yml"):
        raise UsageError(
            f"a report would replace {path}; give the option a file of its own, such as report.json"
        )
    return path


def write_reports(report: Report, paths: Mapping[str, Path | None]) -> None:
    """`paths` is by format. One that cannot be written does not cost the others."""
    problems = []
    for name, path in paths.items():
        try:
            if path:
                write_text(path, import_module(f"{__package__}.as_{name}").render(report))
        except UsageError as error:
            problems.append(str(error))
    if problems:
        raise UsageError("; ".join(problems))


def read_report(path: Path) -> Report:
    try:
        report = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Report)
        for result in report.results:
            version_key(result.cli_version)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise UsageError(f"{path}: not a JSON report of bridge-conformance: {error}") from None
    return report


def merged(reports: Sequence[Report]) -> Report:
    """A result that several reports hold, as a control may be, keeps its worst verdict."""
    kept: dict[tuple[str, str, str, bool], Result] = {}
    for result in (result for report in reports for result in report.results):
        key = (result.bridge, result.id, result.cli_version, result.real)
        kept[key] = min(kept.get(key, result), result, key=lambda one: WORST_FIRST.index(one.verdict))
    return Report(
        strict=any(report.strict for report in reports),
        orphans=tuple(dict.fromkeys(orphan for report in reports for orphan in report.orphans)),
        results=tuple(result for _, result in sorted(kept.items())),
    )
