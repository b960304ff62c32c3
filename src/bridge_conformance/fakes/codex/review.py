"""The built-in review: what codex asks the model, and how it words the reply."""

from dataclasses import dataclass

import msgspec

INTERRUPTED = "Review was interrupted. Please re-run /review and wait for it to complete."
NO_RESPONSE = "Reviewer failed to output a response."


@dataclass(frozen=True)
class Target:
    hint: str  # shown to the user
    prompt: str  # sent to the model


def uncommitted() -> Target:
    changes = "the current code changes (staged, unstaged, and untracked files)"
    return Target("current changes", f"Review {changes} and provide prioritized findings.")


def against(branch: str) -> Target:
    return Target(
        f"changes against '{branch}'", f"Review the code changes against the base branch '{branch}'."
    )


def commit(sha: str, title: str | None) -> Target:
    hint = f"commit {sha[:7]}: {title}" if title else f"commit {sha[:7]}"
    named = f'{sha} ("{title}")' if title else sha
    return Target(hint, f"Review the code changes introduced by commit {named}.")


def custom(instructions: str) -> Target:
    return Target(instructions.strip(), instructions.strip())


class _Lines(msgspec.Struct):
    start: int
    end: int


class _Location(msgspec.Struct):
    absolute_file_path: str
    line_range: _Lines


class _Finding(msgspec.Struct):
    title: str
    body: str
    confidence_score: float
    priority: int
    code_location: _Location


class _Output(msgspec.Struct):
    findings: list[_Finding]
    overall_correctness: str
    overall_explanation: str
    overall_confidence_score: float


def report(reply: str) -> str:
    """Findings in JSON become prose, without the verdict. Any other reply passes through."""
    try:
        output = msgspec.json.decode(reply[reply.find("{") : reply.rfind("}") + 1], type=_Output)
    except msgspec.DecodeError:
        return reply.strip() or NO_RESPONSE
    sections = [output.overall_explanation.strip()]
    if output.findings:
        sections.append("Full review comments:" if len(output.findings) > 1 else "Review comment:")
    for finding in output.findings:
        place, lines = finding.code_location, finding.code_location.line_range
        title = f"- {finding.title} — {place.absolute_file_path}:{lines.start}-{lines.end}"
        sections.append("\n  ".join([title, *finding.body.splitlines()]))
    return "\n\n".join(filter(None, sections)).strip() or NO_RESPONSE
