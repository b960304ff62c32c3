import json

from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.recording.capture import Capture, Chunk
from bridge_conformance.recording.compose import compose
from bridge_conformance.recording.redactor import Redactor
from bridge_conformance.recording.save import save
from bridge_conformance.spec.scenario import find_scenario

CALLS = [
    Invocation("codex", ["exec", "--json", "hi"]),
    Invocation("codex", ["app-server"]),
    Invocation("claude", ["-p", "--output-format", "stream-json"]),
    Invocation("claude", ["--output-format", "stream-json", "--input-format", "stream-json"]),
]
KINDS = [
    *("item.completed", "item/completed", "turn/start", "turn.failed", "turn/completed", "error", "user"),
    *("assistant", "result", "agent_message", "reasoning", "command_execution", "file_change", "tool_use"),
    *("tool_result", "text", "api_retry", "never.seen"),
]
KEYS = [
    *("params", "item", "error", "message", "content", "text", "changes", "command", "aggregated_output"),
    *("exit_code", "result", "is_error", "error_status", "id", "turn", "subtype", "<<", "{prompt}"),
]


def records_of(values):
    fields = st.dictionaries(st.sampled_from(KEYS), values, max_size=3)
    return st.builds(
        lambda name, kind, rest: {name: kind} | rest,
        st.sampled_from(["type", "method"]),
        st.sampled_from(KINDS),
        fields,
    )


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5)
values = st.recursive(scalars, lambda inner: records_of(inner) | st.lists(inner, max_size=2), max_leaves=5)


@given(
    st.sampled_from(CALLS),
    st.lists(st.tuples(st.sampled_from([0, 1, 1]), records_of(values)), max_size=6),
    st.none() | st.integers(-31, 255),
)
def test_whatever_a_cli_prints_gives_a_scenario_that_loads(tmp_path_factory, invocation, records, status):
    chunks = [Chunk(n, way, f"{json.dumps(record)}\n".encode()) for n, (way, record) in enumerate(records)]
    captures = [Capture(invocation, chunks=chunks, status=status)]
    redactor, file = Redactor(captures, (), {}), tmp_path_factory.mktemp("saved") / "seen.yaml"
    list(save(file, compose(captures, redactor, "A test.", real_time=False), redactor, force=False))
    scenario = find_scenario(str(file))
    (call,) = scenario.calls
    assert all(beat.checksum == scenario.turns[beat.turn - 1].checksum for beat in call.tape if beat.turn)
