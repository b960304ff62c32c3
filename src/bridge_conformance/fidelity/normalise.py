"""Takes out what differs between any two runs of the same program: ids, times and paths."""

import json
import re
import string
from collections.abc import Iterator, Mapping

_ID = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    r"|\b(?:msg|resp|rs|call|toolu|req)_[0-9A-Za-z_-]{16,}|\ba[0-9a-f]{16}\b|\b0[0-9a-z]{8}-[0-9a-f]{8}\b"
)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d[:-]\d\d[:-]\d\d(?:\.\d+)?Z?|\d{4}/\d\d/\d\d")
_DURATION = re.compile(r"(?<= in )\d+(?:\.\d+)?m?s\b")
_SOCKET = re.compile(r"(?<=/)\d+(?=\.sock\b)")  # named after a pid
_ASIDE = re.compile(r"(?:\x1b\[2m)?<time>(?:\x1b\[0m)? |\[warning\]\.")
_VARYING_NUMBER = re.compile(r"(?:_ms|Ms|_at|At|_time|^pid|^processId|^process_id|^secs|^nanos)$")
_SYSTEM = re.compile(r"(?<=\d \()[^;()]+; \w+(?=\) )")  # in a user agent
_RAW_SEPARATOR = re.compile("[\u0085\u2028\u2029]")
# It says something about the machine, and the fakes model one that has all that the CLIs need.
_HOST_NOTICE = "Codex could not find bubblewrap on PATH"
# codex streams a command's output only if the command is still running when it starts to look. Its MCP
# server also echoes all that goes to and from the model, with the vendor's prompts, which we do not copy.
_LEFT_OUT = re.compile(
    r'"(?:method|type)":"(?:item/commandExecution/outputDelta|exec_command_output_delta|raw_response_\w+)"'
)
# Nor do the fakes copy claude's menu texts, or what it tells the model after these opening sentences.
_MENU_TEXT = re.compile(
    r"(?:\.(?:commands|agents|models)\[\]\.(?:description|argumentHint)|\.denial_words\.advice)$"
)
_ADVICE = re.compile(
    r"(?<=in don't ask mode\.) IMPORTANT.*|(?<=proceed with this tool use\.) .*"
    r"|(?<=agent launched successfully\.) \(.*| \(internal ID[\s\S]*"
)


class Normaliser:
    """One for each side. Ids are numbered as they appear, so a wrong id in the right shape still shows."""

    def __init__(self, places: Mapping[str, str]) -> None:
        self._places = places
        self._ids: dict[str, int] = {}

    def lines(self, output: str) -> list[str]:
        """JSON is laid out with a field on each line, in the order in which it was printed.

        Log lines and the app server's warnings go last: they come from other threads, at any moment.
        """
        printed = (
            line for line in output.split("\n") if not (_HOST_NOTICE in line or _LEFT_OUT.search(line))
        )
        fields = (field for line in printed for field in self._laid_out(line))
        return sorted(fields, key=lambda field: bool(_ASIDE.match(field)))

    def _laid_out(self, line: str) -> Iterator[str]:
        try:
            value = json.loads(line) if line.startswith(("{", "[")) else None
        except (ValueError, RecursionError):
            value = None
        if value is None:
            yield self._text(line)
            return
        yield from (f"{path}: {text}" for path, text in self._fields(value, _label(value), ""))
        if _RAW_SEPARATOR.search(line):
            yield "(this record holds a raw line separator)"

    def _fields(self, value: object, path: str, name: str) -> Iterator[tuple[str, str]]:
        if value and isinstance(value, dict):
            for key, item in value.items():
                yield from self._fields(item, f"{path}.{self._text(key)}", key)
        elif value and isinstance(value, list):
            for item in value:
                yield from self._fields(item, f"{path}[]", name)
        elif isinstance(value, float) and name.lower().endswith("usd"):  # summed in another order
            yield path, f"{value:.9f}"
        elif _MENU_TEXT.search(path):
            yield path, "<prose>"
        elif isinstance(value, str) and path.startswith(("[user]", "[system permission_denied]")):
            yield path, self._text(json.dumps(_ADVICE.sub("", value), ensure_ascii=False))
        elif _VARYING_NUMBER.search(name) and re.fullmatch(r"[\d.]+", str(value)):
            yield path, "<varies>" if isinstance(value, int | float) else '"<varies>"'
        else:
            yield path, self._text(json.dumps(value, ensure_ascii=False))

    def _text(self, text: str) -> str:
        for place, name in self._places.items():
            text = text.replace(place, name)
        if not any(digit in text for digit in string.digits):  # spares bulk text the patterns
            return text
        text = _DURATION.sub("<duration>", _TIME.sub("<time>", _SOCKET.sub("<pid>", text)))
        text = _SYSTEM.sub("<system>", text)
        return _ID.sub(lambda match: f"<id {self._ids.setdefault(match[0], len(self._ids) + 1)}>", text)


def _label(record: object) -> str:
    fields = record if isinstance(record, dict) else {}
    names = [str(fields[key]) for key in ("type", "subtype", "method") if key in fields]
    return f"[{' '.join(names)}]"
