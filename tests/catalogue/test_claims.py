"""Claims are fair to bridges unlike the reference bridge, and never pass unchecked."""

import pytest
from shell_bridges import SOUND, describe, run

# It runs the whole loop in one call, on text output, and a worker mends the findings between rounds.
LOOP = r"""
for round in 1 2 3; do
  review=$(codex -c sandbox_mode='"read-only"' review --base main </dev/null 2>/dev/null) ||
    { echo "no reviewer"; exit 1; }
  if [ "$(echo "$review" | tail -n 1)" = LGTM ] && ! echo "$review" | grep -q '^BUG'; then exit 0; fi
  codex exec --sandbox workspace-write -- "Mend this: $review" </dev/null >/dev/null 2>&1
done
exit 1
"""
# It reads the first line, blocks by exit status, and counts its blocks instead of reading its input.
HOOK = r"""
echo >> "$HOME/blocks"
[ "$(wc -l < "$HOME/blocks")" -gt 3 ] && { rm "$HOME/blocks"; exit 0; }
review=$(claude -p --permission-mode plan "Review the change." </dev/null) || exit 2
[ "$(echo "$review" | head -n 1)" = ALLOW ] && ! echo "$review" | grep -q '^BLOCK\|^HIGH' || exit 2
"""
LOOP_KEYS = {
    "claims": ["review-gate", "review-loop"],
    "declares": {"rounds": 3, "outage": "no reviewer"},
    "replies": {"approve": "LGTM", "reject": "NOT YET", "finding": "BUG: it drops errors"},
    "operations": {"review": {}},
}


def claimed_verdicts(done):
    return {(r["guarantee"], r["verdict"]) for r in done.results.values() if r["claim"]}


def test_a_loop_within_one_call_keeps_the_review_claims(tmp_path):
    describe(tmp_path, LOOP, **LOOP_KEYS)
    done = run(tmp_path, "-k", "review.")
    assert done.status == 0, done.output
    assert claimed_verdicts(done) >= {
        ("review.bounded-rounds", "pass"),
        ("review.outage-is-not-a-round", "pass"),
        ("review.negation-is-not-approval", "pass"),
    }


def test_a_loop_within_one_call_is_held_to_its_declared_bound(tmp_path):
    describe(tmp_path, LOOP, **LOOP_KEYS | {"declares": {"rounds": 2, "outage": "no reviewer"}})
    assert ("review.bounded-rounds", "fail") in claimed_verdicts(run(tmp_path, "-k", "bounded-rounds"))


def test_one_round_a_call_is_untested_until_the_next_round_is_described(tmp_path):
    describe(tmp_path, LOOP.replace("1 2 3", "1").replace("codex exec", ":"), **LOOP_KEYS)
    done = run(tmp_path, "-k", "bounded-rounds or outage")
    assert done.status == 3
    assert "review-again" in done.output


def test_a_hook_that_counts_its_blocks_keeps_its_claims(tmp_path):
    replies = {"approve": "ALLOW", "reject": "BLOCK", "approval": "{approve}\nAll is well."}
    replies["contradiction"] = "{approve}\n{finding}"
    keys = {"claims": ["review-gate", "stop-hook"], "operations": {"hook": {}, "hook-again": {}}}
    describe(tmp_path, HOOK, cli="claude", replies=replies, **keys)
    done = run(tmp_path, "-k", "review. or hook.")
    assert done.status == 0, done.output
    assert ("hook.reentry-bounded", "pass") in claimed_verdicts(done)


def test_a_review_gate_leaves_the_checks_of_ask_in_force(tmp_path):
    operations = {"ask": {"args": ["{prompt}"]}, "review": {"args": ["{prompt}"]}}
    describe(tmp_path, SOUND, claims=["review-gate"], operations=operations)
    verdicts = run(tmp_path, "-k", "answer-delivered").verdicts
    assert verdicts == {"outcome.answer-delivered[answer/ask/codex]": "pass"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"claims": ["review-gate"]}, "cannot be checked on this bridge: it has no review operation"),
        ({"claims": ["write-opt-in"]}, "its description has no {sandbox}"),
        ({"claims": ["transparent"]}, "this does not happen with codex"),
        (LOOP_KEYS | {"claims": [{"envelope": ["review"]}]}, "'envelope' cannot be checked"),
        (
            {"claims": [{"read-only": ["ask", "doctor"]}], "operations": {"ask": {}, "doctor": {}}},
            "says nothing about 'doctor'",
        ),
        ({"claims": ["envelope"]}, "needs a value for 'schema'"),
        ({"claims": ["envelope"], "declares": {"schema": {"type": "thing"}}}, "is not a JSON Schema"),
        (LOOP_KEYS | {"declares": {"rounds": "three", "outage": "x"}}, "'rounds' under 'declares'"),
    ],
)
def test_a_claim_that_cannot_be_checked_is_refused(tmp_path, keys, message):
    describe(tmp_path, SOUND, **keys)
    done = run(tmp_path)
    assert done.status == 2
    assert "bridge.yaml:" in done.output
    assert message in done.output
