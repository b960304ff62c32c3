"""The model's two tool calls: a shell command, and a patch that adds a file."""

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

    def diff(self, cwd: Path) -> str:
        name, data = self.path.relative_to(cwd), self.text.encode()
        blob = hashlib.sha1(b"blob %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
        lines = [f"+{line}\n" for line in self.text.split("\n")[:-1]]
        head = f"diff --git a/{name} b/{name}\nnew file mode 100644\nindex {'0' * 40}..{blob}\n"
        span = "1" if len(lines) == 1 else f"1,{len(lines)}"
        return f"{head}--- /dev/null\n+++ b/{name}\n@@ -0,0 +{span} @@\n{''.join(lines)}"
