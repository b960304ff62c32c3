"""Learns from replies how a bridge shows success, the answer and its ids.

A failure signal counts only if a caller could rely on it: a field whose name says that it is the
outcome, or opening words of the bridge's own that say so. Other differences between a good and a
failed reply are never learnt, since they would pass a bridge that signals nothing.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bridge_conformance.detection.tools import ROLES, snake
from bridge_conformance.replies import as_text, documents, holds, select
from bridge_conformance.spec.description import ResultRules, Selector
from bridge_conformance.trace import Exchange, Response

_SUCCESS_WORDS = "ok|success|succeeded|complete|done|finished"
_FAILURE_WORDS = r"error|fail(?:ed|ure)?|timed[ _]out|timeout|cancell?ed|aborted|killed|crashed|interrupted"
_END_WORDS = f"{_SUCCESS_WORDS}|{_FAILURE_WORDS}|exited"
_STATUS_NAMES = r"((job|task|run|turn|final)_)?(status|state|outcome)"
_SESSION_NAMES = "|".join(ROLES["session"])
_LOG_NAMES = (
    r".*(stdout|raw|log|output|transcript|preview|summary|tail).*"  # may be more or less than the answer
)
_OPENING = re.compile(
    rf"\s*([^\n]{{0,40}}?(?:(?:\b|(?<=\dm))(?:{_FAILURE_WORDS}|exited)\b|❌))", re.IGNORECASE
)
_HEADING = re.compile(r"\s*[^\n]{1,80}\n\s*")
_LABELLED = re.compile(
    r"(?m)(?:^|(?<=[\[(|,.] )|(?<=[\[(]))[-*# ]*([A-Za-z][\w ]{0,24}\w)\W{0,2}[:=][ *`\"']*([\w.-]+)"
)
_MAX_DEPTH = 4

# Until a finished job's reply has been seen, any status that sounds final ends the polling.
ANY_END = Selector(regex=rf"(?i)\b(?:status|state)\W+(?:{_END_WORDS})|\b(?:done|finished)\W+true|answer-\w+")


@dataclass(frozen=True)
class Field:
    """A named value in a reply: in its JSON, or after a label in its text."""

    name: str
    value: object
    selector: Selector
    depth: int = 0

    def named(self, names: str) -> bool:
        return re.fullmatch(names, snake(self.name)) is not None

    def matching(self, pattern: str) -> Selector:
        """The selector that holds when the value starts with the pattern."""
        if self.selector.regex:
            return Selector(regex=f"{self.selector.regex.rpartition('(')[0]}(?i:{pattern})")
        return Selector(json=self.selector.json, regex=f"(?i)^(?:{pattern})")


@dataclass(frozen=True)
class JobStatus:
    done: Selector
    failed: Selector | None


def fields(response: Response) -> list[Field]:
    """The outermost first. Several JSON values in one reply are a CLI's events, not the bridge's fields."""
    texts = list(islice(documents(response.text), 2))
    found = [field for data in (response.data, *texts[: len(texts) == 1]) for field in _walk(data, ())]
    if not texts:
        for label, value in _LABELLED.findall(response.text):
            found.append(Field(label, value, Selector(regex=rf"\b{_literal(label)}\W+([\w-]+)"), _MAX_DEPTH))
    return sorted(found, key=lambda field: field.depth)


def outcome_rules(good: Exchange, failures: Sequence[Exchange]) -> ResultRules:
    """`ok` or `failed`, from a good reply and replies to failed turns."""
    unflagged = [e for e in failures if not e.reply.response.failed and e.reply.outcome != "hung"]
    ok = next(_signs_of_success(good), None)
    if ok:
        # A job that has "finished" may yet have failed. A reply that says "success" is taken at its word.
        said = as_text(select(Selector(json=ok.json) if ok.json else ok, good.reply.response))
        is_neutral = re.search("(?i)(complete|done|finished)", said) is not None
        unflagged = [exchange for exchange in unflagged if is_neutral and holds(ok, exchange.reply.response)]
    signs = (sign for exchange in unflagged for sign in _signs_of_failure(exchange))
    failed = next((sign for sign in signs if not holds(sign, good.reply.response)), None)
    return ResultRules(ok=ok, failed=_either(failed, _opening_rule(good, unflagged), unflagged))


def _either(
    sign: Selector | None, opening: Selector | None, unflagged: Sequence[Exchange]
) -> Selector | None:
    if sign is None or opening is None or sign.json:
        return sign or opening
    responses = [exchange.reply.response for exchange in unflagged]
    is_enough = all(holds(opening, response) for response in responses if holds(sign, response))
    return opening if is_enough else Selector(regex=f"{opening.regex}|{sign.regex}")


def _opening_rule(good: Exchange, unflagged: Sequence[Exchange]) -> Selector | None:
    openings = dict.fromkeys(filter(None, (_own_opening(failure, good) for failure in unflagged)))
    patterns = [_literal(text) for text in openings if not good.reply.response.text.lstrip().startswith(text)]
    if not patterns:
        return None
    either = patterns[0] if len(patterns) == 1 else f"(?:{'|'.join(patterns)})"
    return Selector(regex=rf"^\s*{either}")


def answer_selector(good: Exchange) -> Selector | None:
    response, token = good.reply.response, good.values["token"]
    holding = [
        field
        for field in fields(response)
        if field.selector.json and isinstance(field.value, str) and token in field.value
        if field.value != response.text
    ]
    best = min(
        holding, key=lambda f: (len(as_text(f.value).strip()), f.named(_LOG_NAMES), f.depth), default=None
    )
    return best.selector if best else None


def session_selector(good: Exchange) -> Selector | None:
    """Where the reply names a session: by the CLI's own id, or else by one of the bridge's."""
    threads = {turn.thread for turn in good.turns}
    named = [f for f in fields(good.reply.response) if f.named(_SESSION_NAMES) and _is_id(f.value)]
    shown = [f for f in fields(good.reply.response) if as_text(f.value).rstrip(".") in threads]
    return next((field.selector for field in [*(f for f in named if f in shown), *named, *shown]), None)


def job_selector(started: Response, parameter: str) -> Selector | None:
    """Where a reply has the id that a polling tool takes as `parameter`."""
    ids = [field for field in fields(started) if _is_id(field.value)]
    named = (f for names in (re.escape(snake(parameter)), *ROLES["job"]) for f in ids if f.named(names))
    return next((field.selector for field in named), None)


def job_status(finished: Response) -> JobStatus | None:
    for field in fields(finished):
        if field.named(_STATUS_NAMES) and holds(done := field.matching(_END_WORDS), finished):
            return JobStatus(done, field.matching(_FAILURE_WORDS))
        if field.named("(is_)?(done|finished)") and field.value is True:
            return JobStatus(field.selector, None)
    return None


def _signs_of_success(good: Exchange) -> Iterator[Selector]:
    own = _own_fields(good)
    for field in own:
        if field.named("ok|success|succeeded") and as_text(field.value).lower() == "true":
            yield Selector(json=field.selector.json, regex=field.selector.regex, equals=field.value)
    for field in own:
        if field.named(_STATUS_NAMES) and re.match(_SUCCESS_WORDS, as_text(field.value), re.IGNORECASE):
            yield field.matching(_SUCCESS_WORDS)


def _signs_of_failure(failure: Exchange) -> Iterator[Selector]:
    for field in _own_fields(failure):
        text = as_text(field.value)
        if field.named(_STATUS_NAMES) and re.match(_FAILURE_WORDS, text, re.IGNORECASE):
            yield field.matching(_FAILURE_WORDS)
        elif field.named("(exit|return)_?(code|status)") and re.fullmatch(r"-?[1-9]\d*", text):
            yield field.matching("-?[1-9]")
        elif field.named("(is_)?error(_message)?|failed") and field.selector.json and field.value:
            yield field.selector


def _own_fields(exchange: Exchange) -> list[Field]:
    """Those at the top of its JSON, and labels in its text that the CLI did not print."""
    printed = Response(text=_printed(exchange))

    def is_own(field: Field) -> bool:
        if field.selector.json is None:
            return select(field.selector, printed) is None
        return (
            re.fullmatch(r"((result|data|meta|metadata|response|job|task|run)\.)?[^.]+", field.selector.json)
            is not None
        )

    return list(filter(is_own, fields(exchange.reply.response)))


def _own_opening(failure: Exchange, good: Exchange) -> str | None:
    """The reply's first words up to one that says it failed, unless they are the CLI's.

    They may follow a heading that every reply has.
    """
    text = failure.reply.response.text.lstrip()
    heading = _HEADING.match(text)
    start = heading.end() if heading and good.reply.response.text.lstrip().startswith(heading[0]) else 0
    match = _OPENING.match(text, start)
    if match is None or text.startswith(("{", '["', "[{")):
        return None
    with_what_follows = text[match.start(1) : match.end() + 12].partition("\n")[0].strip()
    return None if _unescaped(with_what_follows) in _unescaped(_printed(failure)) else text[: match.end()]


def _printed(exchange: Exchange) -> str:
    return "\n".join((call.stdout + b"\n" + call.stderr).decode(errors="replace") for call in exchange.calls)


def _unescaped(text: str) -> str:
    return text.replace("\\", "")


def _is_id(value: object) -> bool:
    return not isinstance(value, bool) and re.fullmatch(r"[\w.:-]+", as_text(value)) is not None


def _literal(text: str) -> str:
    """A pattern for the text, in which any number fits."""
    escaped = re.sub(r"[][(){}.*+?^$|\\]", r"\\\g<0>", text)
    return re.sub(r"\d+", r"\\d+", escaped).replace("\n", r"\n").replace("\x1b", r"\x1b")


def _walk(value: object, path: tuple[str, ...]) -> Iterator[Field]:
    """Of a list, only the last item: that is where a final message is."""
    if len(path) > _MAX_DEPTH:
        return
    if isinstance(value, dict):
        for key, item in value.items():
            if re.fullmatch(r"[^.\[\]$]+", key):
                yield from _walk(item, (*path, key))
        if path and value:
            yield Field(path[-1], value, Selector(json=".".join(path)), len(path))
    elif isinstance(value, list):
        yield from _walk(value[-1], (*path, "-1")) if value else ()
    elif path:
        yield Field(path[-1], value, Selector(json=".".join(path)), len(path))
