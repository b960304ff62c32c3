"""Prints a run's records in the output format that was asked for."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bridge_conformance.fakes.claude.release import Json, Release
from bridge_conformance.fakes.play import json_line
from bridge_conformance.fakes.process import Process

_ESCAPED = re.compile("[\ud800-\udfff\x85\u2028\u2029]")
_ESCAPED_WHEN_RAW = {
    "json": re.compile("[\ud800-\udfff]"),
    "stream-json": re.compile("[\ud800-\udfff\u2028\u2029]"),
}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass
class Output:
    process: Process
    release: Release
    format: str
    verbose: bool
    _held: list[Json] = field(default_factory=list)

    @property
    def streams(self) -> bool:
        return self.format == "stream-json"

    async def emit(self, record: Json) -> None:
        """Fields that this release lacks are left out."""
        record = self.release.shape(str(record.get("type")), record)
        if self.streams:
            await self._print(record)
        else:
            self._held.append({name: value for name, value in record.items() if name != "written_at"})

    async def close(self) -> None:
        """The text and json formats print nothing until the end."""
        results = [record for record in self._held if record.get("type") == "result"]
        if self.format == "json" and results:
            earlier = {"earlier_results": [result["result"] for result in results[:-1]]}
            last = results[-1] | (
                earlier if results[1:] and "prints-every-result" in self.release.quirks else {}
            )
            await self._print(self._held if self.verbose else last)
        elif results:
            shown = results if "prints-every-result" in self.release.quirks else results[-1:]
            await self.process.out("\n".join(map(_as_text, shown)))

    async def _print(self, value: object) -> None:
        line = json_line(value)
        if not line.isascii():
            raw = "raw-separators" in self.release.quirks
            escaped = _ESCAPED_WHEN_RAW[self.format] if raw else _ESCAPED
            line = escaped.sub(lambda found: f"\\u{ord(found[0]):04x}", line)
        await self.process.out(line)


def _as_text(result: Json) -> str:
    if result["subtype"] == "success":
        return str(result["result"]).removesuffix("\n") + "\n"
    limit = result["errors"][0].rpartition("(")[2].strip("$)")
    return {
        "error_max_turns": f"Error: Reached max turns ({limit})",
        "error_max_budget_usd": f"Error: Exceeded USD budget ({limit})",
    }.get(result["subtype"], "Execution error")
