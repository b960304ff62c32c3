"""The git repository that a bridge starts in: a branch with a commit and an uncommitted edit to review."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from bridge_conformance.errors import UsageError
from bridge_conformance.spec.guarantee import Subject

_BASE = {"README.md": "# Sample\n\nAdds numbers.\n", "calc.py": "def add(a, b):\n    return a + b\n"}
_CODE = ("\n\ndef subtract(a, b):\n    return a - b\n", "\n\ndef double(a):\n    return add(a, a)\n")
# The file that the branch changes, and what it adds there: first in a commit, then uncommitted.
_CHANGES: dict[Subject, tuple[str, str, str]] = {
    "small": ("calc.py", *_CODE),
    "docs": ("README.md", "\nIt is short.\n", "\nIt is also quick.\n"),
    "risky": ("auth/login.py", *_CODE),
}
_IDENTITY = "[user]\n\tname = bridge-conformance\n\temail = nobody@example.invalid\n"

Snapshot = dict[str, tuple[int, int]]


def build_template(folder: Path, subject: Subject = "small") -> None:
    """Built once and copied for each case, which is several times quicker."""

    def git(*arguments: str) -> None:
        env = {"PATH": os.environ.get("PATH", os.defpath), "GIT_CONFIG_NOSYSTEM": "1"}
        try:
            subprocess.run(["git", *arguments], cwd=folder, env=env, check=True, capture_output=True)
        except FileNotFoundError:
            raise UsageError("git is needed, and is not on PATH") from None

    folder.mkdir(parents=True)
    git("init", "--template=", "--initial-branch=main")
    with (folder / ".git/config").open("a") as config:
        config.write(f"{_IDENTITY}[core]\n\tlogAllRefUpdates = false\n[maintenance]\n\tauto = false\n")
    changed, committed, uncommitted = _CHANGES[subject]
    files = {changed: _BASE["calc.py"]} | _BASE
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    git("add", ".")
    git("commit", "--message=Add numbers")
    git("checkout", "-b", "change")
    (folder / changed).write_text(files[changed] + committed)
    git("commit", "--all", "--message=Subtract numbers")
    git("repack", "-adn")
    (folder / changed).write_text(files[changed] + committed + uncommitted)


def snapshot(folder: Path, skip: str = ".git") -> Snapshot:
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != skip]
        for path in (Path(parent, name) for name in names):
            try:
                status = path.lstat()
            except FileNotFoundError:
                continue
            files[str(path.relative_to(folder))] = (status.st_size, status.st_mtime_ns)
    return files


def claude_settings(*folders: Path) -> dict[str, bytes]:
    """By content: only what they say outlasts a call."""
    files = (file for folder in folders for file in folder.glob(".claude/settings*.json"))
    return {str(file): file.read_bytes() for file in files if file.is_file()}


def differences(before: Mapping[str, object], after: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(sorted({name for name, _ in before.items() ^ after.items()}))
