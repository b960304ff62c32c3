"""JSON-RPC framing and reply selectors, on generated input."""

import asyncio
import json
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.drivers.jsonrpc import Peer
from bridge_conformance.replies import documents, holds, interpret, select
from bridge_conformance.spec.description import ResultRules, Selector
from bridge_conformance.trace import Response

KEYS = st.from_regex(r"[a-z_]{1,6}", fullmatch=True)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
NOISE = st.binary(max_size=30).filter(lambda line: line.strip() and b"\n" not in line)


class Pipes:
    """The part of a child process that a peer uses."""

    def __init__(self):
        self.stdout, self.received = bytearray(), bytearray()
        self.stdout_ended = asyncio.get_running_loop().create_future()

    def write(self, data):
        self.received += data

    async def finished(self):
        await asyncio.Event().wait()

    def prints(self, data, cuts):
        for start, end in pairwise([0, *sorted(cut % (len(data) + 1) for cut in cuts), len(data)]):
            self.stdout += data[start:end]
            self.on_stdout()


def line(ending=b"\n", **message):
    return json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False).encode() + ending


@given(st.lists(JSON, max_size=4), st.lists(NOISE, max_size=3), st.lists(st.integers(0)), st.randoms())
def test_each_request_gets_its_own_response_however_the_bytes_arrive(results, noise, cuts, random):
    async def converse():
        pipes, seen = Pipes(), []
        peer = Peer(pipes, lambda request: {"result": request["method"]}, seen)
        requests = [asyncio.ensure_future(peer.request("m", {})) for _ in results]
        await asyncio.sleep(0)
        ids = [json.loads(sent)["id"] for sent in pipes.received.splitlines()]
        lines = [
            line(random.choice([b"\n", b"\r\n"]), id=n, result=r) for n, r in zip(ids, results, strict=True)
        ]
        lines += [text + b"\n" for text in noise]
        # The server's own requests count from 1 too, and a response may name no request of ours.
        lines += [
            line(id=1, method="ping"),
            line(method="note"),
            line(id=99, result=0),
            line(id=True, result=0),
        ]
        random.shuffle(lines)
        pipes.prints(b"".join(lines), cuts)
        assert [response["result"] for response in await asyncio.gather(*requests)] == results
        assert sorted(seen) == sorted(text.decode(errors="replace") for text in noise)
        assert pipes.received.splitlines(keepends=True)[len(results) :] == [line(id=1, result="ping")]

    asyncio.run(converse())


@given(st.lists(KEYS | st.integers(0, 2), min_size=1, max_size=4), JSON, st.sampled_from([None, 2]))
def test_a_path_finds_its_value_wherever_the_json_is(path, value, indent):
    document = value
    for key in reversed(path):
        document = {key: document} if isinstance(key, str) else [0] * key + [document]
    text = json.dumps(document, indent=indent, ensure_ascii=False)
    dotted = ".".join(map(str, path))
    bracketed = "$" + "".join(f".{key}" if isinstance(key, str) else f"[{key}]" for key in path)
    for response in (
        Response(data=document),
        Response(text=text),
        Response(text=f"[starting]\n```json\n{text}\n```\n"),
        Response(text=f"data: {text}\n\ndata: [DONE]\n"),
    ):
        assert select(Selector(json=dotted), response) == select(Selector(json=bracketed), response) == value


@given(st.lists(st.dictionaries(KEYS, JSON), min_size=1, max_size=4))
def test_json_lines_are_read_from_the_last(records):
    text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    assert list(documents(text)) == records[::-1]


@given(st.text() | JSON.map(json.dumps), st.text(), st.booleans())
def test_no_rule_turns_the_protocols_failure_into_a_success(text, path, failed):
    response, anything = Response(text=text, failed=failed), Selector(regex="")
    reply = interpret(response, ResultRules(ok=anything, answer=Selector(json=path)))
    assert reply.outcome == ("failure" if failed else "success")


@given(JSON)
def test_only_true_equals_true(value):
    response = Response(data={"ok": value})
    assert holds(Selector(json="ok", equals=True), response) == (value in (True, "true"))
