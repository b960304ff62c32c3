"""Puts a description into words: as a commented bridge.yaml, and in a few lines for the terminal."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import yaml

from bridge_conformance.spec.description import Description, Operation, Request, Selector
from bridge_conformance.text import printable, quoted

_COMMENTS = {
    "versions": "Pinned, so that an upgrade of bridge-conformance does not change the verdicts.",
    "mcp": "Paths are relative to this file. The server starts in a scratch git repository.",
    "command": "Paths are relative to this file. The command starts in a scratch git repository.",
    "models": "What {model} stands for.",
    "min_timeout": "The shortest {timeout} that it keeps to, in seconds. With null, timeouts are untested.",
    "operations": "The calls to make. Each placeholder, such as {sandbox} or {timeout}, unlocks more checks.",
    "result": "How a caller reads a reply. A non-zero exit, isError or a JSON-RPC error is always a failure.",
}
_CLAIMS = "Promises that are checked only if you make them. `bridge-conformance list` shows all."


def as_yaml(description: Description, notes: Sequence[str]) -> str:
    head = ["Check this bridge with: bridge-conformance run", *notes]
    parts = ["".join(map(_comment, head))]
    for key, value in _plain(description).items():
        parts.append((f"\n{_comment(_COMMENTS[key])}" if key in _COMMENTS else "") + _dump(key, value))
    return "".join(parts) + f"\n{_comment(_CLAIMS)}# claims: [read-only, pinned-model]\n"


def starter(blank: Description) -> str:
    """The least that a user must fill in."""
    call = {"tool": "TOOL", "args": {"ARGUMENT": "{prompt}"}} if blank.mcp else {"args": ["ARGUMENT"]}
    parts = {"name": blank.name, "cli": "codex", blank.kind: blank.launch, "env": blank.env}
    text = "".join(
        _dump(key, _plain(value)) for key, value in (parts | {"operations": {"ask": call}}).items() if value
    )
    return textwrap.indent(text, "  ").rstrip()


def summary(description: Description) -> Iterator[tuple[str, str]]:
    """Names, and what was decided on each."""
    for name, operation in description.operations.items():
        yield name, _call(description, operation)
    first = next(iter(description.operations.values()))
    if first.poll:
        cancel = f", cancelled with {first.cancel.tool}" if first.cancel else ""
        then = f", read with {first.poll.then.tool}" if first.poll.then else ""
        yield "job", f"polled with {first.poll.tool}{then}{cancel}"
    rules = description.result
    signs = ["isError or a JSON-RPC error" if description.mcp else "a non-zero exit"]
    yield "failure", ", or if ".join(signs + [_where(rule) for rule in [rules.failed] if rule])
    if rules.ok:
        yield "success", f"only if {_where(rules.ok)}"
    yield "answer", _where(rules.answer) if rules.answer else "the whole reply"
    if rules.session:
        yield "session", _where(rules.session)


def _call(description: Description, operation: Operation | Request) -> str:
    if isinstance(operation.args, dict):
        return f"{operation.tool}({_arguments(operation.args)})"
    words = " ".join(
        word if word.isprintable() and " " not in word else quoted(word) for word in description.launch
    )
    return words + (" with {prompt} on stdin" if operation.stdin else "")


def _arguments(arguments: dict[str, Any]) -> str:
    return ", ".join(
        f"{name}=({_arguments(value)})" if isinstance(value, dict) else f"{name}={value}"
        for name, value in arguments.items()
    )


def _where(selector: Selector) -> str:
    place = f"the field {selector.json}" if selector.json else "the text"
    pattern = f" matches {selector.regex}" if selector.regex else ""
    return place + pattern + ("" if selector.equals is msgspec.UNSET else f" is {quoted(selector.equals)}")


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(printable(text), 108))


def _plain(value: Any) -> Any:
    """Fresh lists and mappings, with no default in them and so nothing to write as an alias."""
    if isinstance(value, msgspec.Struct):
        given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
        return {
            field.encode_name: _plain(item)
            for field, item in sorted(given, key=lambda pair: pair[0].name != "tool")
            if item != (field.default_factory() if callable(field.default_factory) else field.default)
        }
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value


def _dump(key: str, value: object) -> str:
    return yaml.safe_dump(
        {key: value},
        sort_keys=False,
        default_flow_style=None if isinstance(value, dict | list) else False,
        width=110,
        allow_unicode=json.dumps(value, ensure_ascii=False).isprintable(),  # PyYAML loses a raw U+0085
    )
