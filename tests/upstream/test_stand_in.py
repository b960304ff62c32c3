import subprocess

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bridge_conformance.shipped import CLIS
from bridge_conformance.spec.scenario import ProcessFaults, Scenario, Script, Step
from bridge_conformance.upstream.limits import unplayable
from bridge_conformance.upstream.stand_in import stand_in


def outcome(command):
    done = subprocess.run(["/bin/sh", "-c", command], capture_output=True)
    return done.stdout.decode(), done.returncode


@settings(max_examples=40)
@given(st.text(), st.integers(0, 1), st.booleans(), st.sampled_from(CLIS))
@example("-'\"; echo $(echo x) `echo y` %s \\n \0 7", 1, True, "claude")
def test_the_stand_in_has_the_output_and_status_but_not_the_command(output, status, escalate, cli):
    command = stand_in(Step(run="echo theirs", output=output, exit=status, escalate=escalate), cli)
    assert outcome(command) == (output, status)
    assert "theirs" not in command


def test_repeated_output_needs_no_long_command():
    command = stand_in(Step(run="x", output="é line\n", repeat=50_000, exit=9), "codex")
    assert len(command) < 100
    assert outcome(command) == ("é line\n" * 50_000, 9)


@pytest.mark.parametrize(
    ("step", "faults", "reason"),
    [
        (Step(crash=1), ProcessFaults(), "crash"),
        (Step(say="x"), ProcessFaults(linger=True), "linger"),
        (Step(run="x", exit=3), ProcessFaults(), "exits with 3"),
    ],
)
def test_what_cannot_be_played_is_named(step, faults, reason):
    assert reason in unplayable(Scenario(turns=(Script(steps=(step,)),), process=faults), "claude")


def test_a_step_for_the_other_cli_does_not_count():
    scenario = Scenario(turns=(Script(steps=(Step(crash=1, if_cli="codex"), Step(say="x"))),))
    assert unplayable(scenario, "claude") is None
