"""The parser of codex's command lines, on every release."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.fakes.codex.argv import Printed, parse
from bridge_conformance.fakes.codex.release import load_release
from bridge_conformance.fakes.process import Rejected, Unmodelled
from bridge_conformance.shipped import releases

RELEASES = [load_release(version) for version in releases("codex")]
NEWEST = RELEASES[-1]
VOCABULARY = sorted(
    {"--", "-", "help", "exec", "e", "resume", "review", "login", "read-only"}
    | {word for name, flag in NEWEST.flags("exec").items() for word in (name, flag.short or name)}
)
any_release = st.sampled_from(RELEASES)
plain_text = st.text().filter(lambda text: not text.startswith(("-", "=")) and text)


@given(any_release, st.lists(st.sampled_from(VOCABULARY) | st.text(), max_size=8))
def test_any_words_are_parsed_or_refused_with_status_2(release, argv):
    with suppress(Printed, Unmodelled):
        try:
            assert parse(argv, release).command in release.commands
        except Rejected as refusal:
            assert (refusal.status, refusal.stderr[:7]) == (2, "error: ")


@given(any_release, st.text())
def test_any_prompt_passes_after_two_dashes(release, prompt):
    arguments = parse(["exec", "--", prompt], release)
    assert (arguments.command, arguments.last("PROMPT")) == ("exec", prompt)


@given(any_release, plain_text)
def test_all_spellings_of_a_flag_mean_the_same(release, model):
    spellings = (["-m", model], [f"-m{model}"], [f"-m={model}"], ["--model", model], [f"--model={model}"])
    assert {parse(["exec", *words], release).last("--model") for words in spellings} == {model}


@given(st.permutations([["--json"], ["-m", "m"], ["-s", "read-only"], ["-c", "a=1"], ["prompt"]]))
def test_order_does_not_matter(groups):
    expected = {"--json": [], "--model": ["m"], "--sandbox": ["read-only"], "--config": ["a=1"]}
    argv = ["exec", *(word for group in groups for word in group)]
    assert parse(argv, NEWEST).levels[-1] == expected | {"PROMPT": ["prompt"]}


@pytest.mark.parametrize(
    ("argv", "problem"),
    [
        (["exec", "- fix it"], "unexpected argument '- ' found"),
        (["exec", "fix", "it"], "unexpected argument 'it' found"),
        (["exec", "resume", "--last", "-s", "read-only"], "unexpected argument '-s' found"),
        (["exec", "--full-auto"], "unexpected argument '--full-auto' found"),
        (["exec", "-s", "readonly"], "invalid value 'readonly' for '--sandbox <SANDBOX_MODE>'"),
        (["exec", "hi", "-m"], "a value is required for '--model <MODEL>' but none was supplied"),
        (["exec", "-ma", "-mb"], "the argument '--model <MODEL>' cannot be used multiple times"),
        (["review", "--base", "main", "x"], "the argument '--base <BRANCH>' cannot be used with '[PROMPT]'"),
    ],
)
def test_a_refusal_is_worded_as_the_release_words_it(argv, problem):
    with pytest.raises(Rejected) as refusal:
        parse(argv, NEWEST)
    assert refusal.value.stderr.splitlines()[0] == f"error: {problem}"


def test_an_image_flag_swallows_the_prompt():
    assert "PROMPT" not in parse(["exec", "-i", "a.png", "hi"], NEWEST)


@pytest.mark.parametrize("release", RELEASES, ids=releases("codex"))
def test_help_lists_the_visible_flags(release):
    with pytest.raises(Printed) as page:
        parse(["exec", "--help"], release)
    assert "  -s, --sandbox <SANDBOX_MODE>\n" in str(page.value)
    assert "--full-auto" not in str(page.value)
