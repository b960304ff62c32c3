"""The model's two tool calls: a shell command, and a patch that adds a file."""

import difflib
import hashlib
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Status = Literal["in_progress", "completed", "failed", "declined"]
PROCESS_ID = "1000"  # of the shell session that would have run a command
ESCALATION_REASON = "It needs more access."


@dataclass
class Command:
    id: str
    script: str
    status: Status = "in_progress"
    output: str = ""
    exit: int | None = None
    reason: str | None = None  # why it needs approval

    @property
    def argv(self) -> list[str]:
        return ["/bin/bash", "-lc", self.script]

    @property
    def line(self) -> str:
        if re.fullmatch(r"[\w+./:@\]-]+", self.script, re.ASCII):
            return " ".join(self.argv)
        if not re.search(r"['\\^]", self.script):
            return f"/bin/bash -lc '{self.script}'"
        return '/bin/bash -lc "' + re.sub(r'(["\\])', r"\\\1", self.script) + '"'

    @property
    def rule(self) -> list[str]:
        """The words that codex offers to allow from now on."""
        try:
            return shlex.split(re.split(r"[;|&]", self.script)[0])
        except ValueError:
            return self.argv


@dataclass
class Patch:
    id: str
    path: Path
    text: str
    status: Status = "in_progress"
    asks: bool = False  # for approval
    refusal: str = ""

    def diff(self, cwd: Path, before: str | None) -> str:
        """In git's format; empty if the file already held this text."""
        if before == self.text:
            return ""
        name = self.path.relative_to(cwd)
        old, new = ((text or "").splitlines(keepends=True) for text in (before, self.text))
        head = f"diff --git a/{name} b/{name}\n" + "new file mode 100644\n" * (before is None)
        hunks = difflib.unified_diff(old, new, "/dev/null" if before is None else f"a/{name}", f"b/{name}")
        return f"{head}index {_blob_id(before)}..{_blob_id(self.text)}\n{''.join(hunks)}"


def _blob_id(text: str | None) -> str:
    if text is None:
        return "0" * 40
    data = text.encode()
    return hashlib.sha1(b"blob %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
