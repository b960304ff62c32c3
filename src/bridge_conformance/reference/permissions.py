"""A sandbox in claude's terms. Plan mode alone is not read-only: it still runs allow-listed commands."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from .request import WORKSPACE_WRITE, Request


def permission_arguments(request: Request) -> list[str]:
    denials = [f"--disallowedTools={rule}" for rule in request.deny_rules]
    if request.sandbox == WORKSPACE_WRITE:
        return ["--permission-mode=acceptEdits", *denials]
    # That leaves the commands that claude itself knows to be read-only. The rest need an approval.
    settings = {
        "permissions": {"ask": sorted(set(_allowed_commands(Path(request.cwd or "."))))},  # outranks allow
        "sandbox": {"autoAllowBashIfSandboxed": False},
        "useAutoModeDuringPlan": False,
    }
    return ["--permission-mode=plan", f"--settings={json.dumps(settings)}", *denials]


def _allowed_commands(workspace: Path) -> Iterator[str]:
    folders = [Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")]
    folders += [folder / ".claude" for folder in (workspace, *workspace.parents)]
    for file in (folder / name for folder in folders for name in ("settings.json", "settings.local.json")):
        try:
            rules = json.loads(file.read_bytes())["permissions"]["allow"]
            yield from [rule for rule in rules if isinstance(rule, str) and rule.startswith("Bash")]
        except (KeyError, OSError, TypeError, ValueError):
            continue  # claude passes over such a file too
