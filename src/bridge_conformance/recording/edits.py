"""Changes to a text, kept apart from it so that chunk boundaries can follow them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bridge_conformance.spec.placeholders import escape

LEFT_OUT = "[left out]"
# Until the text is saved, a placeholder stands between two characters that Unicode keeps for such use.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    removed: tuple[str, ...]  # the kinds of thing that it takes out

    def shifted(self, by: int) -> "Edit":
        return Edit(self.start + by, self.end + by, self.text, self.removed)


def placeholder(name: str) -> str:
    return f"{_OPEN}{name}{_CLOSE}"


def as_template(text: str, spellings: dict[str, str]) -> str:
    """Text as a scenario holds it: our placeholders spelled out, and braces that look like one escaped."""
    text = escape(text)
    for name, spelling in spellings.items() if _OPEN in text else ():
        text = text.replace(placeholder(name), spelling)
    return text


def merged(edits: Iterable[Edit]) -> list[Edit]:
    """In order. Where several overlap, the first and longest stands for them all."""
    result: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if result and edit.start < result[-1].end:
            result[-1] = result[-1]._replace(end=max(edit.end, result[-1].end))
        else:
            result.append(edit)
    return result


def applied(text: str, edits: Sequence[Edit]) -> str:
    parts, done = [], 0
    for edit in edits:
        parts += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join([*parts, text[done:]])


def moved(offsets: Iterable[int], edits: Sequence[Edit]) -> Iterator[int]:
    """Where each of these rising offsets lies after the edits. One inside an edit goes to its end."""
    growth, passed, floor = 0, 0, 0
    for offset in offsets:
        while passed < len(edits) and (edit := edits[passed]).start < offset:
            growth += len(edit.text) - (edit.end - edit.start)
            floor, passed = edit.end, passed + 1
        yield max(offset, floor) + growth
