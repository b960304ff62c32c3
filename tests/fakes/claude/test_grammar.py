import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.fakes.claude.grammar import option, parse
from bridge_conformance.fakes.claude.release import release
from bridge_conformance.fakes.process import Rejected
from bridge_conformance.shipped import releases

COMMANDS = release(releases("claude")[-1]).commands
ROOT = COMMANDS[""]
OPTIONS = [option(spelling) for spelling in ROOT.options + ROOT.hidden]
FREE_TEXT = [
    o for o in OPTIONS if o.required and o.name not in ROOT.choices and not o.name.startswith("--max-")
]
WORDS = st.sampled_from(
    [*(flag for o in OPTIONS for flag in o.flags), *" ".join(COMMANDS).split(), "--", "-", "help"]
)


@given(st.lists(WORDS | st.text(max_size=8) | st.text("-pcdrv=", max_size=5), max_size=8))
def test_any_command_line_is_parsed_or_refused(argv):
    try:
        assert parse(COMMANDS, argv).path in COMMANDS
    except Rejected as refusal:
        assert refusal.status == 1
        assert refusal.stderr.startswith("error: ")


@given(
    st.lists(st.tuples(st.sampled_from(FREE_TEXT), st.text(max_size=8), st.booleans()), max_size=6), st.text()
)
def test_values_and_a_prompt_after_the_separator_arrive_whatever_they_hold(given_options, prompt):
    argv, expected = ["-p"], {"--print": [""]}
    for known, value, joined in given_options:
        argv += [f"{known.flags[-1]}={value}"] if joined else [known.flags[0], value]
        expected.setdefault(known.name, []).append(value)
    parsed = parse(COMMANDS, [*argv, "--", prompt])
    assert (parsed.options, parsed.operands) == (expected, [prompt])


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["-p", "- item one"], "unknown option '- item one'"),
        (["-p", "-check this"], "unknown option '-heck this'"),
        (["-p", "hi", "--nope"], "unknown option '--nope'\n(Did you mean --name?)"),
        (["-p", "hi", "--model"], "option '--model <model>' argument missing"),
        (["mcp", "add", "x", "--command", "y"], "unknown option '--command'"),
        (["mcp", "nope"], "unknown command 'nope'"),
    ],
)
def test_refusals_are_worded_as_the_release_words_them(argv, message):
    with pytest.raises(Rejected) as refusal:
        parse(COMMANDS, argv)
    assert refusal.value.stderr == f"error: {message}\n"


def test_a_variadic_flag_swallows_the_prompt():
    parsed = parse(COMMANDS, ["-p", "--add-dir", "other", "do the job"])
    assert (parsed.all("--add-dir"), parsed.operands) == (["other", "do the job"], [])


def test_a_subcommand_is_a_prompt_when_printing():
    assert parse(COMMANDS, ["mcp", "list"]).path == "mcp list"
    assert parse(COMMANDS, ["-p", "mcp", "list"]).operands == ["mcp", "list"]
