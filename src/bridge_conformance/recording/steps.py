"""Collects the steps of one turn as they are read from a CLI's output."""

import json
import re
import signal
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, get_args

from bridge_conformance.recording.edits import placeholder
from bridge_conformance.shipped import Cli
from bridge_conformance.spec.scenario import SignalName

Step = dict[str, Any]

_MAX_EVENT_CHARACTERS = 4000
_MAX_EVENT_PARTS = 32


@dataclass
class Steps:
    steps: list[Step] = field(default_factory=list)
    ended: bool = False  # whether the CLI said how the turn ended
    failed: bool = False

    def add(self, **step: Any) -> Step:
        self.steps.append({key: value for key, value in step.items() if value is not None})
        return self.steps[-1]

    def event(self, record: dict[str, Any], cli: Cli) -> None:
        """One that we do not know. It is passed on if it is small, and comes before the turn's end."""
        text = json.dumps(record)
        if (
            not self.ended
            and len(text) < _MAX_EVENT_CHARACTERS
            and text.count("{") + text.count("[") < _MAX_EVENT_PARTS
        ):
            self.add(event=record, if_cli=cli)

    def write(self, path: str, text: object) -> None:
        """Under another name: played in the same repository, it must not replace the real file."""
        name = PurePosixPath(path.removeprefix(f"{placeholder('workspace')}/")).name
        self.add(write=re.sub(r"[^\w.-]|^\.", "_", name)[:100] + ".recorded", text=str(text or ""))

    def retry(self, error: Step) -> None:
        if self._last_error() == error:
            self.steps[-1]["times"] = min(self.steps[-1]["times"] + 1, 1000)
        else:
            self.add(**error, times=1)

    def fail(self, error: Step) -> None:
        """The retries that came before are the CLI's own way of meeting a lasting error."""
        if (last := self._last_error()) and last.items() <= error.items():
            self.steps.pop()
        self.add(**error)
        self.ended = self.failed = True

    @property
    def answered(self) -> bool:
        return "say" in next((step for step in reversed(self.steps) if "event" not in step), {})

    def complete(self) -> None:
        if not self.answered:
            self.add(empty=True)
        self.ended = True

    def crash(self, status: int) -> None:
        name = next((name for name in get_args(SignalName) if signal.Signals[name] == -status), None)
        self.add(crash=name or (status if status >= 0 else 128 - status))

    def _last_error(self) -> Step | None:
        last = self.steps[-1] if self.steps else {}
        return {key: value for key, value in last.items() if key != "times"} if "times" in last else None


def http(status: int, message: str | None = None, code: object = None) -> Step:
    """An `http` step, or a cut stream if this is no error status."""
    if not 400 <= status <= 599:
        return {"cut": True}
    return (
        {"http": status} | ({"message": message} if message else {}) | ({"code": str(code)} if code else {})
    )
