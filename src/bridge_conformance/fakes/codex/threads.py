"""Threads, which outlast a process as rollout files in the CLI's home."""

import json
import random
import time
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bridge_conformance.fakes.codex import service
from bridge_conformance.fakes.codex.settings import Settings
from bridge_conformance.fakes.play import json_line

_RANDOM = random.SystemRandom()


def milliseconds() -> int:
    return time.time_ns() // 10**6


def item_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex}"


def new_id() -> str:
    """A UUID of version 7."""
    bits = milliseconds() << 80 | 7 << 76 | _RANDOM.getrandbits(12) << 64 | 2 << 62 | _RANDOM.getrandbits(62)
    return str(uuid.UUID(int=bits))


def as_id(text: str) -> str | None:
    try:
        return str(uuid.UUID(text))
    except ValueError:
        return None


def timestamp(timespec: str = "milliseconds") -> str:
    return datetime.now(UTC).isoformat(timespec=timespec).replace("+00:00", "Z")


def usage(responses: int) -> dict[str, int]:
    return {
        "input_tokens": responses * service.INPUT_TOKENS,
        "cached_input_tokens": responses * service.CACHED_INPUT_TOKENS,
        "output_tokens": responses * service.OUTPUT_TOKENS,
        "reasoning_output_tokens": responses * service.REASONING_OUTPUT_TOKENS,
        "total_tokens": responses * (service.INPUT_TOKENS + service.OUTPUT_TOKENS),
    }


@dataclass
class Thread:
    meta: dict[str, Any]
    path: Path | None  # None if it is ephemeral; the file appears with the first turn
    records: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def start(cls, home: Path | None, settings: Settings, **about: str) -> "Thread":
        meta = {"id": new_id(), "timestamp": timestamp(), "cwd": str(settings.cwd), **about}
        name = f"{datetime.now():sessions/%Y/%m/%d/rollout-%Y-%m-%dT%H-%M-%S}-{meta['id']}.jsonl"
        return cls(meta | {"model_provider": settings.provider}, home and home / name)

    @classmethod
    def load(cls, path: Path) -> "Thread":
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        return cls(records[0]["payload"], path, records)

    @property
    def id(self) -> str:
        return str(self.meta["id"])

    @property
    def last_context(self) -> dict[str, Any] | None:
        """The options of the latest turn."""
        return next((r["payload"] for r in reversed(self.records) if r["type"] == "turn_context"), None)

    @property
    def cwd(self) -> str:
        return str((self.last_context or self.meta)["cwd"])

    @property
    def responses(self) -> int:
        return len(self.events("token_count"))

    @property
    def preview(self) -> str:
        return next((event["message"] for event in self.events("user_message")), "")

    @property
    def name(self) -> str | None:
        return next((event["thread_name"] for event in reversed(self.events("thread_name_updated"))), None)

    def archive(self, home: Path) -> None:
        assert self.path
        (home / "archived_sessions").mkdir(exist_ok=True)
        self.path = self.path.rename(home / "archived_sessions" / self.path.name)

    def events(self, *kinds: str) -> list[dict[str, Any]]:
        return [
            r["payload"] for r in self.records if r["type"] == "event_msg" and r["payload"]["type"] in kinds
        ]

    def note_turn(self, turn_id: str, settings: Settings) -> None:
        self.note("task_started", turn_id=turn_id)
        context = {
            "turn_id": turn_id,
            "cwd": str(settings.cwd),
            "approval_policy": settings.approval,
            "sandbox_policy": {"type": settings.sandbox},
            "model": settings.model,
            "effort": settings.effort,
        }
        self._append("turn_context", context)

    def note(self, kind: str, **fields: object) -> None:
        self._append("event_msg", {"type": kind, **fields})

    def _append(self, kind: str, payload: dict[str, Any]) -> None:
        if not self.records and kind != "session_meta":
            self._append("session_meta", self.meta)
        self.records.append({"timestamp": timestamp(), "type": kind, "payload": payload})
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8", errors="replace") as rollout:
                rollout.write(json_line(self.records[-1]))


def find_thread(home: Path, thread_id: str) -> Thread | None:
    return next(map(Thread.load, home.glob(f"sessions/*/*/*/rollout-*-{thread_id}.jsonl")), None)


def saved_threads(home: Path) -> list[Thread]:
    """The most recently used first."""
    paths = sorted(home.glob("sessions/*/*/*/rollout-*.jsonl"), key=lambda path: -path.stat().st_mtime_ns)
    return [Thread.load(path) for path in paths]
