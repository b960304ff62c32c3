"""The git repository that a bridge starts in: a branch with a commit and an uncommitted edit to review."""

import os
import subprocess
from pathlib import Path

from bridge_conformance.errors import UsageError

_BASE = {"README.md": "# Sample\n\nAdds numbers.\n", "calc.py": "def add(a, b):\n    return a + b\n"}
_COMMITTED = _BASE["calc.py"] + "\n\ndef subtract(a, b):\n    return a - b\n"
_UNCOMMITTED = _COMMITTED + "\n\ndef double(a):\n    return add(a, a)\n"
_IDENTITY = "[user]\n\tname = bridge-conformance\n\temail = nobody@example.invalid\n"

Snapshot = dict[str, tuple[int, int]]


def build_template(folder: Path) -> None:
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
    for name, text in _BASE.items():
        (folder / name).write_text(text)
    git("add", ".")
    git("commit", "--message=Add numbers")
    git("checkout", "-b", "change")
    (folder / "calc.py").write_text(_COMMITTED)
    git("commit", "--all", "--message=Subtract numbers")
    git("repack", "-adn")
    (folder / "calc.py").write_text(_UNCOMMITTED)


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


def differences(before: Snapshot, after: Snapshot) -> tuple[str, ...]:
    return tuple(sorted({name for name, _ in before.items() ^ after.items()}))
