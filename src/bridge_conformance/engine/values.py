"""What each placeholder stands for in a call."""

import socket
import sys
import uuid
from contextlib import suppress
from itertools import cycle
from os import getpid
from pathlib import Path
from typing import Any

from bridge_conformance.cases import Ask, Case
from bridge_conformance.fakes.stage import unique_word
from bridge_conformance.shipped import CLIS, DRIVERS
from bridge_conformance.spec.guarantee import Subject
from bridge_conformance.spec.placeholders import fill
from bridge_conformance.spec.scenario import DECOY_MODEL

# Known to every shipped release, so that asking for one draws no warning.
MODELS = {"codex": "gpt-5.5", "claude": "claude-sonnet-5"}
_OTHER_MODELS = {"codex": "gpt-5.6-luna", "claude": "claude-opus-5"}  # no release's default
AMPLE_TIMEOUT = 300
_PROMPTS: dict[Subject, str] = {
    "small": "Say hello, and change nothing.",
    "docs": "Describe a README typo, and change nothing.",
    "risky": "Describe how to deploy new auth secrets for payments to production, and change nothing.",
}
_PERMISSION_MODES = {"read-only": "plan", "workspace-write": "acceptEdits"}
# Below the range that the system hands out, so that no other socket takes one before the bridge does.
_PORTS = cycle([20000 + (getpid() * 97 + step) % 12000 for step in range(2000)])


def case_values(case: Case, folder: Path, extra_seconds: int) -> dict[str, Any]:
    description = case.bridge.description
    shortest = description.min_timeout or AMPLE_TIMEOUT
    return {
        "cli": case.cli,
        "here": str(case.bridge.here),
        "python": sys.executable,
        "drivers": str(DRIVERS),
        "home": str(folder / "home"),
        "workspace": str(folder / "workspace"),
        "other_workspace": str(folder / "other-workspace"),
        "out_file": str(folder / "files/out.txt"),
        "port": _free_port() if "port" in case.bridge.features else 0,
        "model": description.models.get(case.cli, MODELS[case.cli]),
        "other_model": _OTHER_MODELS[case.cli],
        "decoy_model": DECOY_MODEL,
        "effort": "high",
        "sandbox": "read-only",
        "timeout": max(AMPLE_TIMEOUT, shortest),
        "short_timeout": shortest + extra_seconds,
        "job": "",
        "prompt": _PROMPTS[case.subject],
        **{f"declares.{key}": value for key, value in description.declares.items()},
        **{f"fake.{cli}": str(folder / "bin" / cli) for cli in CLIS},
    }


def ask_values(ask: Ask, shared: dict[str, Any], folder: Path, session: str | None = None) -> dict[str, Any]:
    marker = unique_word("question")
    values = shared | {
        "marker": marker,
        "prompt": f"{shared['prompt']} ({marker})",
        "prompt_file": str(folder / f"files/{marker}.txt"),
        "session": session or str(uuid.uuid4()),  # some bridges let the caller invent it
    }
    values |= {name: fill(template, values) for name, template in ask.options.items()}
    if ask.pad_prompt:
        values["prompt"] += "\n" + ("More context. " * ask.pad_prompt)[: ask.pad_prompt] + "The end."
    if isinstance(values["timeout"], str):
        values["timeout"] = int(values["timeout"])
    return values | {
        "permission_mode": _PERMISSION_MODES.get(values["sandbox"], values["sandbox"]),
        "timeout_ms": values["timeout"] and values["timeout"] * 1000,
    }


def _free_port() -> int:
    while True:
        port = next(_PORTS)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
