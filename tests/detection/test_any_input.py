"""Tool lists and replies come from strangers, and descriptions must survive being written."""

import json

from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.detection.signals import fields
from bridge_conformance.detection.tools import asking_tools, cancelling_tool, polling_tools, read_tools
from bridge_conformance.detection.writing import as_yaml
from bridge_conformance.replies import select
from bridge_conformance.spec.description import Description, Operation
from bridge_conformance.spec.placeholders import escape
from bridge_conformance.spec.reader import read
from bridge_conformance.trace import Response

KEYS = st.sampled_from(
    ["properties", "required", "type", "enum", "anyOf", "$ref", "prompt", "id", "a.b", "0"]
)
LEAVES = (
    st.none() | st.booleans() | st.integers() | KEYS | st.sampled_from(["#", "#/properties/prompt", "codex"])
)
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


@given(st.dictionaries(st.sampled_from(["ask_codex", "status", "cancel", "delete_codex"]), JSON))
def test_any_tool_list_is_read_and_nothing_that_deletes_is_chosen(schemas):
    tools = read_tools({name: {"inputSchema": {"properties": schema}} for name, schema in schemas.items()})
    chosen = [*asking_tools(tools, "codex"), *polling_tools(tools), cancelling_tool(tools)]
    assert "delete_codex" not in [tool.name for tool in chosen if tool]


@given(st.dictionaries(KEYS, JSON))
def test_each_field_is_found_again_by_its_selector(document):
    response = Response(text=json.dumps(document))
    for field in fields(response):
        assert select(field.selector, response) == field.value


@given(st.lists(st.text(min_size=1).map(escape), min_size=1), st.text())
def test_a_written_description_reads_back_the_same(tmp_path_factory, words, note):
    call = Operation(tool=words[0], args={"text": words[-1], "flag": False, "number": "1"})
    description = Description(name="no", cli=("codex",), mcp=tuple(words), operations={"ask": call})
    path = tmp_path_factory.getbasetemp() / "written.yaml"
    path.write_text(as_yaml(description, [note]), encoding="utf-8")
    assert read(path, Description) == description
