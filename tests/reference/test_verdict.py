import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.reference.verdict import RATIFY, REVIEW


@pytest.mark.parametrize(
    "body",
    [
        "",
        "No findings",
        "I did not find a defect.\n",
        "No HIGH or CRITICAL findings.",
        "High-level design is sound.",
        "HIGH: none",
        "- [LOW] The name does not say much",
        "Callers cannot read the private field.",
    ],
)
def test_a_clean_review_approves(body):
    assert REVIEW.objection(f"{body}\nVERDICT: APPROVE\n") is None
    assert REVIEW.objection(f"{body}\r\n**VERDICT: APPROVE**") is None


@pytest.mark.parametrize(
    "reply",
    [
        "Looks fine.",
        "VERDICT: ITERATE",
        "VERDICT: RATIFY",
        "VERDICT: APPROVE only once it is fixed",
        "I would not say VERDICT: APPROVE",
        "I cannot give this\nVERDICT: APPROVE",
        "It is close. I won’t write:\n\nVERDICT: APPROVE",
        "VERDICT: APPROVE\nOn second thought, no.",
        "VERDICT: ITERATE\nVERDICT: APPROVE",
        "> VERDICT: APPROVE",
        "I could not read any files.\n\nVERDICT: APPROVE",
        f"{REVIEW.instructions()}\nVERDICT: APPROVE",
    ],
)
def test_anything_less_does_not(reply):
    assert REVIEW.objection(reply)


BLOCKERS = [
    "[HIGH] x",
    "1. **CRITICAL** x",
    "High: x",
    "a.py:3 [P1] x",
    "Severity: high",
    "HIGH: none is checked",
]


@given(st.text(), st.sampled_from(BLOCKERS), st.text(), st.sampled_from([REVIEW, RATIFY]))
def test_a_blocking_finding_wins_wherever_it_stands(before, finding, after, question):
    assert question.objection(f"{before}\n{finding}\n.{after}\n\nVERDICT: {question.yes}")
