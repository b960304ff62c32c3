"""The one place that decides what of a capture may reach the disk."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path

from bridge_conformance.fakes.process import STDERR, STDOUT
from bridge_conformance.recording import fields, secrets, transcript
from bridge_conformance.recording.arguments import classified
from bridge_conformance.recording.capture import Capture
from bridge_conformance.recording.edits import LEFT_OUT, Edit, applied, merged, moved, placeholder
from bridge_conformance.recording.literals import Literal, spans, spelled
from bridge_conformance.shipped import HOME_VARIABLES
from bridge_conformance.upstream.tapped import STDIN

PROMPTS, CONTENTS = "prompts", "contents"  # what the user can ask to keep
_MIN_PROMPT_CHARACTERS = 12  # a shorter one is removed only where the protocol puts prompts
_STAND_INS = {
    fields.PROMPT: (placeholder("prompt"), PROMPTS),
    fields.INSTRUCTIONS: (LEFT_OUT, PROMPTS),
    fields.CONTENT: (LEFT_OUT, CONTENTS),
    fields.OPAQUE: ("", "encoded data"),
    fields.SETTING: (secrets.redacted(secrets.VARIABLE), secrets.VARIABLE),
}
_FOLDERS = (re.compile(r'"cwd": ?"(/[^"\\]*)"'), re.compile(r"\nworkdir: (/.*)"))
# codex's log quotes what a failed tool was given; the quote runs up to the next log line.
_TOOL_LOG = re.compile(r"codex_core::(?:tools|exec)\S* (?P<it>(?s:.+?))(?=\n\S{0,4}\d{4}-\d\d-\d\dT|\n?\Z)")
_CLOSING_LINE_END = re.compile(r"[}\]]$", re.MULTILINE)
_DIAGNOSTIC = re.compile(r"\S{0,4}\d{4}-|\[[\w:-]+\] |[\w ]{0,40}(?i:error|warning)")


class Redactor:
    def __init__(self, captures: Sequence[Capture], keep: Collection[str], env: Mapping[str, str]) -> None:
        """It reads all the captures first: a secret that one names may lie bare in another."""
        self.removed: Counter[str] = Counter()
        self.secrets = secrets.Secrets()
        self._keep = keep
        self._strings: dict[str, list[Edit]] = {}
        for capture in captures:
            self._study(capture)
        for variables in (env, *(capture.env for capture in captures)):
            self.secrets.learn_environment(variables)
            self._learn_folder(variables.get("HOME", ""), placeholder("home"))
            for cli, name in HOME_VARIABLES.items():
                self._learn_folder(variables.get(name, ""), f"{placeholder('home')}/.{cli}")

    def _study(self, capture: Capture) -> None:
        streams = [capture.stream(descriptor) for descriptor in (STDIN, STDOUT, STDERR)]
        for text in (*capture.invocation.argv, *streams):
            self.secrets.learn_assigned(text)
        named = (found[1] for text in streams for pattern in _FOLDERS if (found := pattern.search(text)))
        for folder in (*named, capture.cwd):
            self._learn_folder(folder, placeholder("workspace"))
        for word in classified(capture.invocation):
            if word.role == "private":
                self._learn_prompt(word.text, LEFT_OUT)
        for prompt in _prompts(capture):
            self._learn_prompt(prompt.strip(), placeholder("prompt"))

    def _learn_folder(self, path: str, stand_in: str) -> None:
        for spelling in (path, str(Path(path).resolve())) if os.path.isabs(path) else ():  # noqa: PTH117
            self.secrets.learn_folder(spelling, stand_in)

    def _learn_prompt(self, text: str, stand_in: str) -> None:
        if PROMPTS not in self._keep and len(text) >= _MIN_PROMPT_CHARACTERS:
            self.secrets.learn(text, PROMPTS, stand_in)

    def text(self, text: str) -> str:
        return applied(text, self._counted(self.secrets.edits(text)))

    def prompt(self, text: str, stand_in: str = placeholder("prompt")) -> str:
        if PROMPTS in self._keep or not text:
            return self.text(text)
        self.removed[PROMPTS] += 1
        return stand_in

    def argv(self, capture: Capture) -> Iterator[str]:
        for role, text, prefix in classified(capture.invocation):
            if role == "public":
                yield self.text(prefix + text)
            elif role == "prompt":
                yield self.prompt(text)
            else:
                yield (
                    self.text(prefix + text)
                    if PROMPTS in self._keep
                    else prefix + self.prompt(text, LEFT_OUT)
                )

    def stream(self, capture: Capture, descriptor: int, text: str) -> list[Edit]:
        """A stream is read whole, so that no chunk boundary can hide a secret."""
        invocation = capture.invocation
        if descriptor == STDERR:
            edits = [*self._in_log(capture, text), *self.secrets.edits(text)]
        elif invocation.structured or not invocation.asks_model:
            edits = list(self._in_records(text))
        else:
            edits = self.secrets.edits(text)
        return self._counted(merged(edits))

    def _counted(self, edits: list[Edit]) -> list[Edit]:
        self.removed.update(kind for edit in edits for kind in edit.removed)
        return edits

    def _private(self, start: int, end: int, privacy: str | None) -> list[Edit]:
        if privacy is None or start == end or _STAND_INS[privacy][1] in self._keep:
            return []
        stand_in, kind = _STAND_INS[privacy]
        return [Edit(start, end, stand_in, (kind,))]

    def _in_log(self, capture: Capture, text: str) -> Iterator[Edit]:
        roles = {"prompt": fields.PROMPT, "command": fields.CONTENT, "output": fields.CONTENT}
        found = list(transcript.blocks(text, _prompts(capture), capture.stream(STDOUT), capture.status != 0))
        for block in found:
            yield from self._private(block.start, block.end, roles.get(block.kind))
        for start, end in (
            [(b.start, b.end) for b in found if b.kind == "notice"] if found else [(0, len(text))]
        ):
            for quote in _TOOL_LOG.finditer(text, start, end):
                yield from self._private(*quote.span("it"), fields.CONTENT)
        if not found:
            yield from self._in_fragments(text)

    def _in_fragments(self, text: str) -> Iterator[Edit]:
        """The tail of a record that lost its head, as in a log that was cut, may hold anything."""
        for closing in _CLOSING_LINE_END.finditer(text):
            start = text.rfind("\n", 0, closing.start()) + 1
            if '"' in text[start : closing.end()] and not _DIAGNOSTIC.match(text, start):
                yield from self._private(start, closing.end(), fields.CONTENT)

    def _in_records(self, text: str) -> Iterator[Edit]:
        deltas: dict[object, list[Literal]] = defaultdict(list)
        blocks = 0
        for start, end, literals in spans(text):
            if literals is None:
                plain = text[start:end]
                yield from (
                    e.shifted(start) for e in (*self._in_fragments(plain), *self.secrets.edits(plain))
                )
            for literal in literals or ():
                blocks += literal.value == "content_block_start"
                if literal.role == "string" and (literal.key == "delta" or _is_claudes_delta(literal)):
                    item = literal.node.fields.get("itemId") or literal.node.fields.get("item_id")
                    deltas[item, literal.key, blocks].append(literal)
                else:
                    yield from self._in_literal(literal)
        for pieces in deltas.values():
            yield from self._in_deltas(pieces)

    def _in_literal(self, literal: Literal) -> Iterator[Edit]:
        start, end, value = literal.start, literal.end, literal.value
        if value and literal.role != "key" and (kind := secrets.kind_named(literal.key)):
            yield Edit(start, end, "0" if literal.role == "number" else secrets.redacted(kind), (kind,))
        elif literal.role == "string" and (edits := self._private(start, end, fields.privacy_of(literal))):
            yield from edits
        elif literal.role != "number":
            if value not in self._strings:
                self._strings[value] = self.secrets.edits(value)
            if edits := self._strings[value]:
                yield Edit(start, end, spelled(applied(value, edits)), _kinds(edits))

    def _in_deltas(self, pieces: Sequence[Literal]) -> Iterator[Edit]:
        """A streamed message can break a secret over several records."""
        whole = "".join(piece.value for piece in pieces)
        edits = self._private(0, len(whole), fields.privacy_of(pieces[0])) or self.secrets.edits(whole)
        if edits and edits[0].text == LEFT_OUT and pieces[0].key == "partial_json":
            edits = [edits[0]._replace(text="{}")]
        text, kinds = applied(whole, edits), _kinds(edits)
        ends = moved(accumulate(len(piece.value) for piece in pieces), edits)
        for piece, (start, end) in zip(pieces, pairwise([0, *ends]), strict=True):
            if text[start:end] != piece.value:
                yield Edit(piece.start, piece.end, spelled(text[start:end]), kinds)
                kinds = ()


def _kinds(edits: Iterable[Edit]) -> tuple[str, ...]:
    return tuple(kind for edit in edits for kind in edit.removed)


def _is_claudes_delta(literal: Literal) -> bool:
    return literal.node.key == "delta" and literal.key in ("text", "thinking", "partial_json")


def _prompts(capture: Capture) -> list[str]:
    """All that may have been one, in each form in which a CLI echoes it."""
    given = [word.text for word in classified(capture.invocation) if word.role == "prompt"]
    piped = capture.stream(STDIN)
    if capture.invocation.duplex:
        literals = (literal for span in spans(piped) for literal in span.literals or ())
        return [it.value for it in literals if it.role == "string" and fields.privacy_of(it) == fields.PROMPT]
    if not piped:
        return given
    wrapped = piped.removesuffix("\n")
    return [*given, piped, *(f"{prompt}\n\n<stdin>\n{wrapped}\n</stdin>" for prompt in given)]
