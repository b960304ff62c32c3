"""YAML as people really save and type it."""

import jsonschema
import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.baselines import BaselineFile
from bridge_conformance.errors import UsageError
from bridge_conformance.schemas import KINDS, schema
from bridge_conformance.shipped import CATALOG, SCENARIOS
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.placeholders import escape, fill
from bridge_conformance.spec.reader import read

CLEAN = {
    "bridge": "name: é\ncli: codex\ncommand: [b]\noperations:\n  ask:\n    args: ['{prompt}']\n",
    "scenario": "description: é\nturns:\n  - steps:\n      - say: |\n          one\n          two\n",
    "guarantee": "- id: a.b\n  summary: é\n  fix: f\n  given: [answer]\n  then: [{outcome: success}]\n",
    "baseline": "known:\n  - id: a\n    bridge: é\n    cli_version: 0.177.4\n",
}
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "padded": lambda text: f"\n\n---\n{text}\n\n".encode(),
}
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


def load(folder, source, kind=Description):
    path = folder / "file.yaml"
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return read(path, kind)


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("kind", CLEAN)
def test_the_way_a_file_is_saved_changes_nothing(tmp_path, kind, how):
    assert load(tmp_path, SAVED[how](CLEAN[kind]), KINDS[kind]) == load(tmp_path, CLEAN[kind], KINDS[kind])


def test_the_usual_traps_mean_what_the_author_meant(tmp_path):
    description = load(
        tmp_path,
        "Name: no\nCLI: Codex\nsince: {codex: 1.10}\ncommand: [b, 8080, 010, on, {prompt}]\n"
        "env: {A: off, B: 1.50}\noperations:\n  ask:\n    stdin: {prompt}\n",
    )
    assert (description.name, description.cli, description.since) == ("no", ("codex",), {"codex": "1.10"})
    assert description.command == ("b", "8080", "010", "on", "{prompt}")
    assert description.env == {"A": "off", "B": "1.50"}
    assert description.operations["ask"].stdin == "{prompt}"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (CLEAN["bridge"] + "reslt: {}", ":7: unknown key 'reslt'; did you mean 'result'"),
        (CLEAN["bridge"] + "cli: claude", ":7: duplicate key 'cli', first given on line 2"),
        (CLEAN["bridge"].replace("codex", "codx"), ":2: unknown value 'codx'; did you mean 'codex'"),
        (CLEAN["bridge"].replace("{prompt}", "{promt}"), ":6: unknown placeholder .* did you mean 'prompt'"),
        (CLEAN["bridge"] + "mcp: [b]", ":1: give exactly one of"),
        (CLEAN["bridge"] + "result: {ok: {regex: '('}}", ":7: not a valid regular expression"),
        (CLEAN["bridge"].replace("  ask", "\task"), ":5: .*indent with spaces"),
        (CLEAN["bridge"].encode("latin-1"), ":1: not UTF-8"),
        ("", ":1: the file is empty"),
        pytest.param(BOMB, r":\d+: more than the limit", id="aliases"),
        pytest.param("[" * 70 + "]" * 70, ":1: nested deeper than the limit", id="nesting"),
        pytest.param("[" * 100_000, ":1: .*nest", id="endless-nesting"),
        pytest.param("#" * 2**25, ":1: the file is larger than the limit", id="size"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(tmp_path, source, message):
    with pytest.raises(UsageError, match=f"file.yaml{message}"):
        load(tmp_path, source)


@given(
    st.sampled_from(list(CLEAN)),
    st.integers(0, 90),
    st.integers(0, 6),
    st.text("{}[]:-&*!|'\"\n a1~?", max_size=5),
)
def test_a_damaged_file_loads_or_gets_a_line(tmp_path_factory, kind, start, length, inserted):
    source = CLEAN[kind][:start] + inserted + CLEAN[kind][start + length :]
    try:
        loaded = load(tmp_path_factory.getbasetemp(), source, KINDS[kind])
    except UsageError as error:
        assert str(error).split(":")[1].isdigit()
    else:
        assert isinstance(loaded, tuple | msgspec.Struct)


@given(st.lists(st.sampled_from(["{", "}", "prompt", "{prompt}", "{x}", " "])).map("".join))
def test_placeholders_are_filled_only_once_and_can_be_escaped(text):
    assert fill("<{prompt}>", {"prompt": text}) == f"<{text}>"
    assert fill(escape(text), {}) == text


@pytest.mark.parametrize(
    ("kind", "folder"),
    [("bridge", CATALOG / "bridges"), ("guarantee", CATALOG / "guarantees"), ("scenario", SCENARIOS)],
)
def test_shipped_files_fit_their_schema_and_a_typo_does_not(kind, folder):
    validator = jsonschema.Draft202012Validator(schema(kind))
    for path in folder.rglob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_text()))
    assert not validator.is_valid(yaml.safe_load(CLEAN[kind].replace(": é", "x: é")))


def test_a_baseline_fits_its_schema(tmp_path):
    jsonschema.validate(
        msgspec.json.decode(msgspec.json.encode(load(tmp_path, CLEAN["baseline"], BaselineFile))),
        schema("baseline"),
    )


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [("```yaml\nname: a\n```\n", "Markdown fence"), ("name:\xa0a\ncli: codex\n", "no-break space")],
)
def test_text_pasted_from_a_page_is_refused_with_the_cause(tmp_path, pasted, cause):
    with pytest.raises(UsageError, match=cause):
        load(tmp_path, pasted)
