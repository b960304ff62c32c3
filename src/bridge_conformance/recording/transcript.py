"""Reads what `codex exec` prints on stderr for people.

Nothing there is quoted, so a file that the model reads can pass for any part of it. After the first
tool, therefore, only what has a fixed form, or is known from elsewhere, counts as codex's own.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

_OPENING = "--------\nuser\n"
_REVIEW_TARGET = re.compile(r"current changes$|changes against '\S+'$|commit [0-9a-f]+$", re.MULTILINE)
_MARKER = re.compile(
    r"^(?:(?P<say>codex)|(?P<think>thinking)|(?P<command>exec)"
    r"|(?P<output> (?:succeeded|declined|exited -?\d+)(?: in [\w. ]+)?:"
    r"|apply patch|patch: \w+|mcp:(?= )|web search:)"
    r"|(?P<fixed>tokens used\n[\d,]+|turn interrupted|ERROR: Reconnecting\.\.\. \d+/\d+"
    r"|\d{4}-[\d-]+T[\d:.]+Z +[A-Z]+ codex_[\w:]+: .*)"
    r"|(?P<notice>(?:ERROR|[wW]arning): .*))(?:\n|\Z|(?<=:) )",
    re.MULTILINE,
)
_ENDING = re.compile(r"(?:ERROR: .*\n|codex\nReview was interrupted.*\n|tokens used\n[\d,]+\n)+")
_LONGEST_ENDING = 2**14

Kind = Literal["prompt", "say", "think", "command", "output", "notice"]


class Block(NamedTuple):
    kind: Kind
    start: int
    end: int  # before its last newline


def blocks(text: str, prompts: Iterable[str], answer: str, failed: bool) -> Iterator[Block]:
    """`prompts` are the candidates for the echoed one; `answer` is what stdout holds."""
    if (opening := text.find(_OPENING)) < 0:
        return
    start = opening + len(_OPENING)
    echoed = max((p for p in prompts if text.startswith(f"{p}\n", start)), key=len, default=None)
    kind: Kind = "think"
    if echoed is not None:
        yield Block("prompt", start, start + len(echoed))
        start += len(echoed) + 1
    elif target := _REVIEW_TARGET.match(text, start):
        start = target.end() + 1
    else:
        kind = "prompt"
    said = text.rfind(f"codex\n{answer}", start) if answer.strip() else -1
    if said < 0:
        yield from _between(text, start, len(text), kind, failed)
    else:
        end = said + len("codex\n") + len(answer)
        yield from _between(text, start, said, kind, failed=False)
        yield Block("say", said + len("codex\n"), end - answer.endswith("\n"))
        yield from _between(text, end, len(text), "output", failed)


def _between(text: str, start: int, end: int, kind: Kind, failed: bool) -> Iterator[Block]:
    trusted = kind == "think"
    for marker in _MARKER.finditer(text, start, end):
        name = marker.lastgroup
        in_ending = (
            failed and end - marker.start() < _LONGEST_ENDING and _ENDING.fullmatch(text, marker.start())
        )
        if name == "notice" and not (trusted or in_ending):
            continue
        yield from _block(text, kind, start, marker.start())
        start = marker.end()
        if name in ("fixed", "notice"):
            yield Block("notice", *marker.span(name))
            kind = "think" if trusted else "output"
        elif name in ("say", "think") and (trusted or in_ending):
            kind = "say" if name == "say" else "think"
        else:
            kind, trusted = "command" if name == "command" else "output", False
    yield from _block(text, kind, start, end)


def _block(text: str, kind: Kind, start: int, end: int) -> Iterator[Block]:
    if text[start:end].strip():
        yield Block(kind, start, end - (text[end - 1] == "\n"))
