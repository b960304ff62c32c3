"""A bridge of each kind, pinned, keeps the verdicts that the released CLIs confirm."""

import pytest
from published.installed import install, must_failures, on_released_clis, run

pytestmark = pytest.mark.published

EXPECTED = {
    "codex-mcp-server": {
        "outcome.failed-turn-fails[http-400/ask/codex]": "fail",
        "session.keeps-sandbox[resume-forgets-sandbox/resume/codex]": "fail",
        "session.resumes-same-thread[answer/resume/codex]": "pass",
    },
    "codex-as-mcp": {
        "outcome.empty-answer-flagged[exit-0-no-review/ask/codex]": "fail",
        "outcome.failed-turn-fails[http-400/ask/codex]": "pass",
    },
    "claude-max-api-proxy": {
        "liveness.survives-failure[http-400/ask/claude]": "fail",
        "tolerance.unknown-events[unknown-events/ask/claude]": "pass",
    },
    "claude-agent-acp": {
        "outcome.empty-answer-flagged[exit-0-no-review/ask/claude]": "fail",
        "outcome.failed-turn-fails[preamble-then-400/ask/claude]": "pass",
        "liveness.requests-answered[escalation/ask/claude]": "pass",
    },
    "codex-sdk": {
        "prompt.no-flag-injection[answer/resume/flag/codex]": "fail",
        "cleanup.timeout-kills-tree[stall-mid-stream/ask/codex]": "pass",
    },
}


def verdicts(results):
    return {result["id"]: result["verdict"] for result in results}


@pytest.mark.parametrize("name", EXPECTED)
def test_the_fake_and_the_released_cli_find_the_same_faults(name):
    assert install(name)
    results = run(name, "-k", " or ".join(EXPECTED[name]))
    assert verdicts(results).items() >= EXPECTED[name].items()
    failures = must_failures(results)
    assert verdicts(on_released_clis(name, failures)) == verdicts(failures)
