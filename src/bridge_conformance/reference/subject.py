"""What is reviewed, a plan or a diff, and how risky it is."""

import hashlib
import os
import re
import subprocess
from pathlib import Path
from typing import Literal, NamedTuple

from .envelope import BridgeError
from .request import MAX_PROMPT

Risk = Literal["docs", "small", "normal", "risky"]

SMALL_FILES, SMALL_LINES = 3, 80
DOCS = re.compile(r"\.(md|rst|adoc)$|(^|/)(README|LICENSE|CHANGELOG)(\.txt)?$|^docs/.*\.txt$")
RISKY = re.compile(
    r"""(?<![a-z])(
        auth[nz]? | oauth | authenticat[a-z]+ | authori[sz][a-z]+ | login | permissions? | security | crypto
      | secrets? | passwords? | credentials? | api.keys? | \.env
      | payments? | billing | money | refunds?
      | deploy[a-z]* | production | migrations? | dockerfile | terraform | \.github/workflows
      | dependenc(y|ies) | requirements[a-z-]*\.txt | pyproject\.toml | package(-lock)?\.json
      | go\.mod | cargo\.toml | [a-z]+\.lock
    )(?![a-z])""",
    re.VERBOSE,
)


class Subject(NamedTuple):
    kind: Literal["plan", "diff"]
    text: str
    risk: Risk
    series: str  # the same for every revision, which share one budget of rounds
    digest: str  # of this exact text in this workspace, which is all that an approval covers


def choose(plan_path: str | None, base: str, workspace: Path) -> Subject:
    return diff(base, workspace) if plan_path is None else plan(plan_path, workspace)


def plan(path: str, workspace: Path) -> Subject:
    file = (workspace / path).resolve()
    try:
        with file.open(encoding="utf-8", newline="") as reader:
            text = reader.read(MAX_PROMPT + 1)
    except (OSError, UnicodeError) as error:
        raise BridgeError("usage", f"cannot read the plan {file}: {error}") from error
    risk: Risk = "risky" if _sounds_risky(text) else "normal"
    return Subject("plan", text, risk, _hash(workspace, file), _hash(workspace, "plan", text))


def diff(base: str, workspace: Path) -> Subject:
    """Everything since the branch left `base`: committed, staged, unstaged and untracked."""
    start = git(workspace, "merge-base", "--end-of-options", base, "HEAD").strip()
    plain = ("diff", "--no-color", "--no-ext-diff", "--no-renames")
    text = git(workspace, *plain, start, "--")
    paths = git(workspace, *plain, "--name-only", "-z", start, "--").split("\0")[:-1]
    for path in git(workspace, "ls-files", "--others", "--exclude-standard", "-z", ":/").split("\0")[:-1]:
        if len(text) > MAX_PROMPT:  # it will be refused, so read no more
            break
        text += git(workspace, *plain, "--no-index", "--", os.devnull, path, allow=1)
        paths.append(path)
    branch = git(workspace, "branch", "--show-current")
    series = _hash(workspace, branch, start)
    return Subject("diff", text, _diff_risk(paths, text), series, _hash(workspace, "diff", text))


def git(workspace: Path, *arguments: str, allow: int = 0) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    done = subprocess.run(command, cwd=workspace, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode not in (0, allow):
        cause = done.stderr.decode(errors="replace").strip()
        raise BridgeError("refused", f"git {arguments[0]} failed in {workspace}: {cause}")
    return os.fsdecode(done.stdout)


def _diff_risk(paths: list[str], text: str) -> Risk:
    code = [path for path in paths if not DOCS.search(path)]
    if not code:
        return "docs"
    if any(map(_sounds_risky, code)):
        return "risky"
    lines = len(re.findall(r"^(?!\+\+\+ |--- )[+-]", text, re.MULTILINE))
    return "small" if len(paths) <= SMALL_FILES and lines <= SMALL_LINES else "normal"


def _sounds_risky(text: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)  # AuthService is two words
    return RISKY.search(words.lower()) is not None


def _hash(*parts: object) -> str:
    return hashlib.sha256(os.fsencode("\0".join(map(str, parts)))).hexdigest()
