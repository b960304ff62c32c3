"""Bridges of one line of shell, and a way to check them. The prompt is $1."""

import json
from dataclasses import dataclass

from support import harness, write_yaml

ASK = 'codex exec -- "$1" </dev/null'
SOUND = f'answer=$({ASK}) && test -n "$(echo $answer)" && echo "$answer"'
CREDULOUS = f"{ASK}; true"
EMPTY = "outcome.empty-answer-flagged[exit-0-no-review/ask/codex]"
CONTROL = "outcome.answer-delivered[answer/ask/codex]"


def describe(folder, script, file="bridge.yaml", **keys):
    """The script lies beside the description, so that its own braces are no placeholders."""
    path = folder / file
    path.with_suffix(".sh").write_text(script)
    description = {
        "name": "shell",
        "cli": "codex",
        "command": ["sh", path.with_suffix(".sh").name],
        "operations": {"ask": {"args": ["{prompt}"]}},
    }
    return write_yaml(path, description | keys)


@dataclass
class Run:
    status: int
    output: str
    results: dict

    @property
    def verdicts(self):
        return {id: result["verdict"] for id, result in self.results.items()}


def run(folder, *arguments, env=None):
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    done = harness("run", "--json", report, *arguments, cwd=folder, env=env)
    results = json.loads(report.read_text())["results"] if report.exists() else []
    assert "Traceback" not in done.stderr
    return Run(done.returncode, done.stdout + done.stderr, {result["id"]: result for result in results})
