"""Makes text from bridges and files safe and short enough to show."""

import json
import re

# Controls but tab and newline, separators, direction overrides, and what no encoding or XML takes.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def shortened(text: str, limit: int = 200) -> str:
    """At most about `limit` characters, taken from both ends."""
    if len(text) <= limit + 30:  # the note would take as much
        return text
    return f"{text[: limit // 2]} [... {len(text) - limit:,} characters ...] {text[-limit // 2 :]}"


def quoted(value: object, limit: int = 200) -> str:
    """A value on one line, as YAML would take it. Text is in quotes, unless it is one plain word."""
    if isinstance(value, str):
        return value if re.fullmatch(r"[\w.-]{1,60}", value) else _json(shortened(value, limit))
    return "none" if value is None else shortened(_json(value), limit)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
