"""Reads a bridge's response by the rules of its description."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import UNSET

from bridge_conformance.spec.description import ResultRules, Selector
from bridge_conformance.trace import Reply, Response

_MAX_DOCUMENTS = 1000  # tried in one reply, from its end
_DOCUMENT_START = re.compile(r"^(?:data: ?)?(?=[{\[])", re.MULTILINE)


def interpret(response: Response, rules: ResultRules) -> Reply:
    failed = (
        response.failed
        or (rules.ok is not None and not holds(rules.ok, response))
        or (rules.failed is not None and holds(rules.failed, response))
    )
    answer = select(rules.answer, response) if rules.answer else whole_text(response)
    session = select(rules.session, response) if rules.session else None
    return Reply(
        outcome="failure" if failed else "success",
        response=response,
        answer=as_text(answer),
        session=as_text(session) or None,
    )


def whole_text(response: Response) -> str:
    return "\n".join(filter(None, [response.text or as_text(response.data), response.out_file]))


def as_text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def holds(selector: Selector, response: Response) -> bool:
    value = select(selector, response)
    if selector.equals is UNSET:
        return bool(value) or (selector.regex is not None and value is not None)
    return value == selector.equals or (value is not None and as_text(value) == as_text(selector.equals))


def select(selector: Selector, response: Response) -> Any:
    """The selected value, or None if the response has none."""
    sources = {"reply": response.text, "stderr": response.stderr, "out_file": response.out_file}
    value: Any = sources[selector.source]
    if selector.json is not None:
        structured = [response.data] if selector.source == "reply" else []
        found = (
            _at(selector.json, document) for source in (structured, documents(value)) for document in source
        )
        value = next((item for item in found if item is not None), None)
    if selector.regex is not None:
        match = None if value is None else re.search(selector.regex, as_text(value))
        return match and match[1 if match.re.groups else 0]
    return value


def documents(text: str) -> Iterator[Any]:
    """The JSON in a text: all of it, or else each value that starts a line, the last one first."""
    with suppress(ValueError, RecursionError):
        yield json.loads(text)
        return
    decoder = json.JSONDecoder()
    for start in reversed(list(_DOCUMENT_START.finditer(text))[-_MAX_DOCUMENTS:]):
        with suppress(ValueError, RecursionError):
            yield decoder.raw_decode(text, start.end())[0]


def _at(path: str, value: Any) -> Any:
    """Follow `choices.0.text` or `$.choices[0].text`."""
    for key in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
        if isinstance(value, list) and re.fullmatch(r"-?\d+", key):
            value = value[int(key)] if -len(value) <= int(key) < len(value) else None
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value
