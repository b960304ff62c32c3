"""Conversations as claude keeps them: projects/FOLDER/ID.jsonl in its config folder."""

import json
import re
import uuid
from dataclasses import dataclass, field
from pathlib import Path

from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.release import Json, Release
from bridge_conformance.fakes.claude.settings import Home
from bridge_conformance.fakes.process import Rejected

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_RESUME_USAGE = (
    "Error: --resume requires a valid session ID or session title when used with --print. "
    "Usage: claude -p --resume <session-id|title>"
)


class NoSuchThread(Rejected):
    """stream-json also reports this refusal as a result."""


def new_id() -> str:
    return str(uuid.uuid4())


def project_folder(home: Home) -> Path:
    return home.folder / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(home.cwd))[:200]


@dataclass
class Thread:
    id: str
    file: Path | None  # None if it is not to be kept
    history: list[Json] = field(default_factory=list)
    saved: int = 0  # how many of its entries are in the file

    @property
    def has_turns(self) -> bool:
        return any("message" in entry for entry in self.history)

    @property
    def model(self) -> str | None:
        """The one that answered last."""
        models = (
            entry["message"]["model"] for entry in reversed(self.history) if entry["type"] == "assistant"
        )
        return next((model for model in models if model != "<synthetic>"), None)

    def last(self, kind: str) -> Json | None:
        return next((entry for entry in reversed(self.history) if entry["type"] == kind), None)

    def add(self, entry: Json) -> None:
        self.history.append(entry | {"sessionId": self.id})
        if self.file and self.has_turns:
            unsaved, self.saved = self.history[self.saved :], len(self.history)
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with self.file.open("a") as file:
                file.writelines(json.dumps(entry, separators=(",", ":")) + "\n" for entry in unsaved)


def resumes(args: Arguments) -> bool:
    return "--continue" in args or bool(args.one("--resume"))


def check_session_id(home: Home, args: Arguments, release: Release) -> None:
    if not (chosen := args.one("--session-id")):
        return
    if resumes(args) and "--fork-session" not in args:
        raise Rejected(1, release.messages["session_id_needs_fork"] + "\n")
    if not _UUID.fullmatch(chosen):
        raise Rejected(1, "Error: Invalid session ID. Must be a valid UUID.\n")
    if chosen != args.one("--resume") and (project_folder(home) / f"{chosen}.jsonl").exists():
        raise Rejected(1, f"Error: Session ID {chosen} is already in use.\n")


def open_thread(home: Home, args: Arguments) -> Thread:
    earlier = _earlier(home, args)
    if earlier and "--fork-session" not in args:
        file = earlier
    else:
        file = project_folder(home) / f"{args.one('--session-id') or new_id()}.jsonl"
    thread = Thread(file.stem, None if "--no-session-persistence" in args else file, _entries(earlier))
    thread.saved = len(thread.history) if file == earlier else 0
    if title := args.one("--name"):
        thread.add({"type": "custom-title", "customTitle": title})
    return thread


def _earlier(home: Home, args: Arguments) -> Path | None:
    if "--continue" not in args and "--resume" not in args:
        return None
    here = sorted(project_folder(home).glob("*.jsonl"), key=lambda file: -file.stat().st_mtime_ns)
    if "--continue" in args:
        return next(iter(here), None)
    if not (wish := args.one("--resume")):
        raise NoSuchThread(1, f"{_RESUME_USAGE}\n")
    if _UUID.fullmatch(wish):
        for file in sorted(home.folder.glob(f"projects/*/{wish}.jsonl"), key=lambda file: file not in here):
            return file
        raise NoSuchThread(1, f"No conversation found with session ID: {wish}\n")
    titled = [file for file in here if _title(file) == wish]
    if len(titled) == 1:
        return titled[0]
    if titled:
        listed = "".join(f"  {file.stem}\n" for file in titled)
        advice = "Pass one of these session IDs to disambiguate"
        raise NoSuchThread(1, f'Error: --resume "{wish}" matches {len(titled)} sessions. {advice}:\n{listed}')
    problem = f'Provided value "{wish}" is not a UUID and does not match any session title.'
    raise NoSuchThread(1, f"{_RESUME_USAGE}. {problem}\n")


def _title(file: Path) -> str | None:
    return next((entry["customTitle"] for entry in reversed(_entries(file)) if "customTitle" in entry), None)


def _entries(file: Path | None) -> list[Json]:
    return [json.loads(line) for line in file.read_bytes().splitlines()] if file else []
