"""Start a background claude that can get a review from codex, but cannot hand it work."""

import json
import re

from . import process
from .claude import model_arguments
from .envelope import BridgeError, Envelope, Json
from .request import WORKSPACE_WRITE, Request
from .turn import settle

PLUGIN = "codex@openai-codex"
TRANSPORT = "codex-cli"
REVIEW = "reference-bridge review --cli codex"
# The plugin's ways to let codex write or to start a second review loop, and a nested claude.
DENY = ("Agent(codex:codex-rescue)", "Skill(codex:rescue)", "Skill(codex:setup)", "Bash(claude:*)")
BRIEF = f"When you have changed files, run `{REVIEW}` and fix its findings, until it approves or refuses."


def launch(request: Request, allow: list[str], keep_plugin: bool, transport: str) -> Envelope:
    if transport != TRANSPORT:
        raise BridgeError("refused", f"the review transport {transport!r} is unsupported; use {TRANSPORT}")
    request = settle(request)
    # The exact command, with no wildcard: claude may neither --reset its budget nor pick the reviewer.
    permissions = {"allow": [f"Bash({REVIEW})", *allow], "deny": [*DENY]}
    if request.sandbox == WORKSPACE_WRITE:
        permissions["allow"].append("Edit(./**)")
    else:
        permissions["deny"].append("Edit")
    settings: Json = {"permissions": permissions}
    if not keep_plugin:
        settings["enabledPlugins"] = {PLUGIN: False}
    output = process.run(
        request,
        *("--bg", "--permission-mode=dontAsk", *model_arguments(request)),
        f"--settings={json.dumps(settings)}",  # once: a second --settings would replace the first
        *("--", f"{request.prompt}\n\n{BRIEF}"),
    )
    started = re.search(r"^backgrounded · (\w+)", output.stdout, re.MULTILINE)
    if output.status or not started:
        raise BridgeError("failed", f"claude did not start: {output.stderr or output.stdout}")
    return Envelope(output.stdout).adding(job=started[1], model=request.model, sandbox=request.sandbox)
