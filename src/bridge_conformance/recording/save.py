"""Saves captures as a scenario with a starter guarantee, and tells the user what was done."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from bridge_conformance.errors import UsageError
from bridge_conformance.recording import files
from bridge_conformance.recording.compose import Document
from bridge_conformance.recording.redactor import CONTENTS, PROMPTS, Redactor
from bridge_conformance.recording.starter import guarantee_id, starter_guarantee
from bridge_conformance.spec.reader import read
from bridge_conformance.spec.scenario import Scenario

_ABOUT_CALLS = """\
# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
"""
_NOUNS = {PROMPTS: "prompt", CONTENTS: "piece of a file, command or output", "encoded data": "encoded field"}


def save(path: Path, document: Document, redactor: Redactor, force: bool) -> Iterator[str]:
    """Yields the lines of the report."""
    steps = files.as_yaml({key: value for key, value in document.items() if key != "calls"})
    loaded: list[Scenario] = []

    def write(text: str) -> Path:
        try:
            return files.write(path, text, force, lambda draft: loaded.append(read(draft, Scenario)))
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None

    try:
        written = write(f"{steps}\n{_ABOUT_CALLS}{files.as_yaml({'calls': document['calls']})}")
    except UsageError as error:
        written = write(steps)
        yield f"Only the steps are kept, as the tapes do not fit: {str(error).partition(': ')[2]}"
    scenario = loaded[-1]
    calls, turns = _counted(len(scenario.calls), "call"), _counted(len(scenario.turns), "turn")
    yield f"Wrote {written}: {calls}, {turns}."
    removed = [_counted(number, _NOUNS.get(kind, kind)) for kind, number in sorted(redactor.removed.items())]
    yield f"Removed: {'; '.join(removed) or 'nothing'}."
    yield "The model's own words are kept, so read the file before you commit it."
    if files.is_shipped_name(written):
        yield f"To use it with `run`, rename it: {written.stem} is a shipped scenario."
    else:
        yield from _offer_guarantee(written, scenario)


def _offer_guarantee(path: Path, scenario: Scenario) -> Iterator[str]:
    starter = path.with_suffix(".guarantee.yaml")
    if os.path.lexists(starter):
        yield f"Left {starter} as it is. To check your bridge against it:"
    else:
        text = files.as_yaml([starter_guarantee(path.stem, scenario.turns[0])])
        starter = files.write(starter, text, False, bool)
        yield f"Wrote {starter}, a starter guarantee. To check your bridge against it:"
    options = ["--scenarios", str(path), "--guarantees", str(starter), "-k", guarantee_id(path.stem)]
    yield f"  bridge-conformance run {shlex.join(options)}"


def _counted(number: int, noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    return f"{number:,} {head}{('es' if head.endswith('s') else 's') * (number != 1)}{of}{rest}"
