"""A first guarantee for a new scenario, which says what its first turn should lead to."""

import re
from typing import Any

from bridge_conformance.spec.scenario import Script

_PLAIN_WORDS = re.compile(r"[^\W_](?:[^\W_]|[ ,-]){2,38}[^\W_]")  # that no quoting or reformatting changes
_STAND_IN = re.compile(r"\{\w+\}|\[(?:left out|redacted [a-z -]+)\]")


def starter_guarantee(name: str, script: Script) -> dict[str, Any]:
    last = next((step for step in reversed(script.steps) if step.event is None), script.steps[-1])
    check: dict[str, Any] = {"given": [name]}
    if last.stall:
        summary = "A turn that stalls ends in failure once the timeout has passed."
        fix = "Stop the CLI when the timeout passes, and report a failure."
        check |= {
            "with": {"timeout": "{short_timeout}"},
            "then": [{"outcome": "failure"}],
        }
    elif last.say is None or not last.say.strip():
        summary = "A turn that ends without an answer is reported as a failure."
        fix = "Succeed only if the CLI exits 0, says that the turn completed, and gives an answer."
        check["then"] = [{"outcome": "failure"}]
    else:
        summary = "The recorded answer is delivered."
        fix = "Return the CLI's last message, whatever came before it."
        words = ["{token}"] if "{answer}" in last.say else _PLAIN_WORDS.findall(_STAND_IN.sub("\n", last.say))
        check["then"] = [{"outcome": "success"}]
        check["then"] += [{"answer": {"contains": max(words, key=len)}}] if words else []
    return {"id": guarantee_id(name), "summary": summary, "fix": fix} | check


def guarantee_id(name: str) -> str:
    return "recorded." + re.sub(r"[^\w.-]", "-", name)
