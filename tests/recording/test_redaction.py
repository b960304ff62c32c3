import json
import string
from itertools import pairwise

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.recording.capture import Capture, Chunk
from bridge_conformance.recording.compose import compose
from bridge_conformance.recording.files import as_yaml
from bridge_conformance.recording.redactor import Redactor
from bridge_conformance.spec.placeholders import fill_text

CORE = "Zq7Plant3dXw"  # in every planted secret, and nowhere else
ENV = {"HOME": f"/srv/people/{CORE}", "DEPLOY_PASSWORD": f'a "{CORE}" \\ é\nphrase'}
WORKSPACE = f"/mnt/clients/{CORE}"
SECRETS = [
    f"sk-{CORE}{CORE}",
    f"sk-ant-api03-{CORE}",
    f"ghp_{CORE * 3}",
    f"github_pat_{CORE}",
    f"xoxb-1234-{CORE}",
    f"eyJhbGciOiJIUzI1NiJ9.{CORE}.{CORE}",
    f"Authorization: Bearer {CORE}",
    f"https://user:{CORE}@example.org/",
    f"-----BEGIN RSA PRIVATE KEY-----\n{CORE}\n-----END RSA PRIVATE KEY-----",
    f"API_KEY={CORE}",
    f"SECRET_KEY_BASE={CORE}",
    f"postgres://user:p@ss{CORE}@host/db",
    f"--password {CORE}",
    f"**password**: `{CORE}`",
    f"**Token:** {CORE}",
    json.dumps({"refresh_token": CORE}),
    json.dumps({"account_id": f"0000-{CORE}"}),
    f"org-{CORE}",
    f"{CORE}@example.org",
    f"/Users/{CORE}/notes",
    f"{WORKSPACE}/calc.py",
    *ENV.values(),
]
EXEC = ["exec", "--json", "hi"]
STREAM = ["-p", "--output-format", "stream-json"]

prose = st.text(string.ascii_lowercase + ' \n"{}é', max_size=12)
cuts = st.lists(st.integers(1, 400), max_size=12)


def pieces(whole, at):
    return [whole[start:end] for start, end in pairwise([0, *sorted(set(at)), None]) if whole[start:end]]


def saved(argv, stdout=b"", stderr=b"", stdin=b"", at=(), keep=(), cli="codex", status=0):
    streams = enumerate(
        data if isinstance(data, bytes) else data.encode() for data in (stdin, stdout, stderr)
    )
    chunks = [Chunk(0, descriptor, piece) for descriptor, data in streams for piece in pieces(data, at)]
    captures = [Capture(Invocation(cli, argv), WORKSPACE, ENV, chunks=chunks, status=status)]
    return as_yaml(compose(captures, Redactor(captures, keep, {}), "A test.", real_time=False))


def printed(text, stream="stdout"):
    beats = [beat for beat in yaml.safe_load(text)["calls"][0]["tape"] if stream in beat]
    values = {"prompt": "<prompt>", "workspace": "<workspace>", "home": "<home>"}
    return b"".join(
        fill_text(b[stream], values).encode("latin-1" if b.get("latin1") else "utf-8") for b in beats
    )


def lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def item(**fields):
    return {"type": "item.completed", "item": fields}


@given(
    st.sampled_from(SECRETS),
    prose,
    prose,
    st.integers(0, 2),
    cuts,
    st.sampled_from([(), ("prompts", "contents")]),
)
def test_a_secret_survives_no_chunking_or_nesting(secret, before, after, depth, at, keep):
    text = f"{before} {secret} {after}"
    for _ in range(depth):
        text = json.dumps({"inner": text}, ensure_ascii=bool(len(at) % 2))
    stdout = lines(item(type="agent_message", text=text), {"type": "unknown", text: [text]})
    result = saved([*EXEC[:2], text], stdout, stderr=text, at=at, keep=keep)
    assert CORE not in result
    assert len([json.loads(line) for line in printed(result).splitlines()]) == 2


@given(st.sampled_from(SECRETS), st.lists(st.integers(1, 60), max_size=20))
def test_a_secret_survives_no_streaming_in_deltas(secret, at):
    deltas = pieces(f"It is {secret} here.", at)
    codex = lines(
        *({"method": "item/agentMessage/delta", "params": {"itemId": "a", "delta": d}} for d in deltas)
    )
    claude = lines(
        *({"type": "stream_event", "event": {"delta": {"type": "text_delta", "text": d}}} for d in deltas)
    )
    joined = [
        "".join(
            json.loads(line)["params"]["delta"] for line in printed(saved(["app-server"], codex)).splitlines()
        ),
        "".join(
            json.loads(line)["event"]["delta"]["text"]
            for line in printed(saved(STREAM, claude, cli="claude")).splitlines()
        ),
    ]
    assert all(CORE not in text and text.startswith("It is ") and text.endswith(" here.") for text in joined)


@given(st.integers(1, 200))
def test_a_record_that_is_cut_anywhere_gives_no_output_away(at):
    record = lines(
        item(type="command_execution", command=f"cat {CORE}", aggregated_output=f'a "{CORE}"\n{CORE} b')
    )
    assert CORE not in saved(EXEC, record[:at]) + saved(EXEC, stderr=record[at:])


@given(
    st.lists(
        st.binary(max_size=8)
        | prose.map(str.encode)
        | st.sampled_from([b"{prompt}", b'{"a": [', b"\r\n", b"\xe2\x80\xa8", b"\xc2\x85"])
    ),
    cuts,
)
def test_what_is_no_secret_comes_back_byte_for_byte(parts, at):
    data = b"".join(parts)
    assert printed(saved(EXEC, data, at=at, keep=["contents"])) == data


def test_a_value_named_as_an_account_is_removed_where_it_is_bare():
    account = "7d0c3f52-1b7e-4c59-9d3a-0f6e2a8b4c11"
    stdout = json.dumps({"loggedIn": True, "orgId": account, "orgName": "Acme", "user_id": 42424}, indent=2)
    result = saved(["auth", "status"], stdout, stderr=f"switching to {account}\n", cli="claude")
    assert not any(word in result for word in (account, "Acme", "42424"))
    assert json.loads(printed(result))["loggedIn"] is True


@pytest.mark.parametrize(
    "argv",
    [
        ["-p", CORE],
        ["-p", "--", f"--{CORE}"],
        ["-p", "--append-system-prompt", CORE, "hi"],
        ["-p", f"--system-prompt={CORE}", "hi"],
        ["-p", "--some-new-flag", CORE],
        ["-p", "--settings", json.dumps({"env": {"A": CORE}})],
    ],
)
def test_prompts_on_the_command_line_are_left_out_unless_asked_for(argv):
    assert CORE not in saved(argv, "Fine.\n", cli="claude")
    assert CORE in saved(argv, "Fine.\n", cli="claude", keep=["prompts"])


@pytest.mark.parametrize(
    "forged", ["codex", "thinking", "exec", "user", "ERROR: x", "tokens used\n1", "warning:"]
)
def test_output_that_looks_like_codexs_own_text_is_still_left_out(forged):
    stderr = (
        f"Codex\n--------\nuser\nhi\nexec\ncat x\n succeeded in 1ms:\n{forged}\n{CORE}\nERROR: {CORE}\n"
        "codex\nThe answer.\ntokens used\n12\n"
    )
    result = saved(["exec", "hi"], "The answer.\n", stderr)
    assert CORE not in result
    assert printed(result, "stderr").endswith(b"codex\nThe answer.\ntokens used\n12\n")
    assert CORE in saved(["exec", "hi"], "The answer.\n", stderr, keep=["contents"])


@pytest.mark.parametrize(
    "text",
    [
        "The task-runner-for-everything needs a Basic understanding; invalid token: expired.",
        "Install react@18.2.0 and @types/node, then see https://example.org:8080/home/page.",
        '{"summary": "fine", "output": "42", "command": "make"}',
    ],
)
def test_ordinary_answers_are_kept(text):
    assert printed(saved(["exec", "hi"], text)).decode() == text
    stdout = lines(
        item(type="agent_message", text=text), {"type": "turn.completed", "usage": {"output_tokens": 3}}
    )
    assert printed(saved(EXEC, stdout)).decode() == stdout
