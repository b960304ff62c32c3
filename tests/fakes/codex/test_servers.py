"""`codex app-server` and `codex mcp-server`, as a client meets them."""

import pytest
from support import harness

from bridge_conformance.shipped import releases

CLIENT = {"name": "test", "version": "1"}
WRITE = [{"write": "note.txt", "text": "hi\n"}, {"say": "Done."}]
EVERY_STEP = [
    {"think": "Hm."},
    {"http": 502, "times": 1},
    {"run": "ls", "output": "a\n", "escalate": True},
    *WRITE,
]


@pytest.fixture
def app_server(start_server):
    def start(**capabilities):
        server = start_server("app-server")
        server.request("initialize", clientInfo=CLIENT, capabilities=capabilities)
        return server

    return start


def new_thread(server, **params):
    return server.request("thread/start", **params)["result"]["thread"]["id"]


def start_turn(server, thread, **params):
    text = {"type": "text", "text": "hi"}
    return server.request("turn/start", threadId=thread, input=[text], **params)["result"]["turn"]


def whole_turn(server, thread, **params):
    start_turn(server, thread, **params)
    return server.notified("turn/completed")["turn"]


def items(server):
    return [m["params"]["item"] for m in server.heard if m.get("method") == "item/completed"]


@pytest.mark.parametrize("version", releases("codex"))
def test_every_release_plays_every_step(fake_codex, app_server, version):
    fake_codex.play(EVERY_STEP, version=version)
    server = app_server()
    server.replies = [{"decision": "accept"}] * 2
    assert whole_turn(server, new_thread(server), model="mine", effort="high")["status"] == "completed"
    kinds = ["userMessage", "reasoning", "commandExecution", "fileChange", "agentMessage"]
    assert [item["type"] for item in items(server)] == kinds
    [turn] = fake_codex.turns
    assert (turn.model, turn.access, turn.duplex, turn.written) == ("mine", "read-only", True, ["note.txt"])
    assert [question.approved for question in turn.questions] == [True, True]


@pytest.mark.parametrize(
    ("reply", "status"),
    [({"decision": "decline"}, "completed"), ({}, "completed"), ({"decision": "cancel"}, "interrupted")],
)
def test_a_write_that_is_not_approved_does_not_happen(fake_codex, app_server, reply, status):
    fake_codex.play(WRITE)
    server = app_server()
    server.replies = [reply]
    assert whole_turn(server, new_thread(server))["status"] == status
    assert not (fake_codex.workspace / "note.txt").exists()


def test_a_failed_turn_also_ends_in_turn_completed(fake_codex, app_server):
    fake_codex.play([{"http": 502}])
    server = app_server()
    assert whole_turn(server, new_thread(server))["status"] == "failed"
    retries = [m["params"]["willRetry"] for m in server.heard if m.get("method") == "error"]
    assert retries == [*[True] * 5, False]


def test_an_interrupt_ends_a_stalled_turn(fake_codex, app_server):
    fake_codex.play([{"say": "Started."}, {"stall": True}])
    server = app_server()
    thread = new_thread(server)
    turn = start_turn(server, thread)
    server.notified("item/agentMessage/delta")
    assert "error" in server.request("turn/interrupt", threadId=thread, turnId="another")
    assert server.request("turn/interrupt", threadId=thread, turnId=turn["id"])["result"] == {}
    assert server.notified("turn/completed")["turn"]["status"] == "interrupted"
    assert fake_codex.turns[0].ended


def test_a_crash_ends_the_server(fake_codex, app_server):
    fake_codex.play([{"crash": 101}])
    server = app_server()
    with pytest.raises(EOFError, match="status 101"):
        whole_turn(server, new_thread(server))


def test_another_server_resumes_a_thread_with_its_model(fake_codex, app_server):
    first, second = app_server(), app_server()
    thread = new_thread(first, model="mine")
    whole_turn(first, thread)
    assert [found["id"] for found in second.request("thread/list")["result"]["data"]] == [thread]
    resumed = second.request("thread/resume", threadId=thread)["result"]
    assert resumed["thread"]["turns"][0]["items"][-1]["text"] == fake_codex.answer
    whole_turn(second, thread)
    assert (fake_codex.turns[1].model, fake_codex.turns[1].resumed) == ("mine", True)


def test_a_writable_thread_makes_later_ones_writable(app_server):
    server = app_server()
    new_thread(server, cwd=".", sandbox="workspace-write")
    assert server.request("thread/start")["result"]["sandbox"]["type"] == "workspaceWrite"


def test_a_review_runs_as_another_turn_than_its_response_names(fake_codex, app_server):
    server = app_server()
    response = server.request(
        "review/start", threadId=new_thread(server), target={"type": "uncommittedChanges"}
    )
    named = response["result"]["turn"]["id"]
    assert server.notified("turn/started")["turn"]["id"] != named
    assert server.notified("turn/completed")["turn"]["id"] == named
    assert items(server)[-2]["review"] == fake_codex.answer


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("initialize", {"clientInfo": CLIENT}, "Already initialized"),
        ("newConversation", {}, "unknown variant `newConversation`"),
        ("thread/start", {"sandbox": "readOnly"}, "unknown variant `readOnly`"),
        ("thread/start", {"approvalPolicy": "on-failure"}, "unknown variant `on-failure`"),
        ("thread/start", {"experimentalRawEvents": True}, "requires experimentalApi capability"),
        ("turn/start", {"input": []}, "missing field `threadId`"),
    ],
)
def test_a_bad_request_is_refused(fake_codex, app_server, method, params, problem):
    error = app_server().request(method, **params)["error"]
    assert error["code"] == -32600
    assert problem in error["message"] == fake_codex.calls[0].rejected


def test_account_config_and_models(fake_codex, app_server):
    fake_codex.play("unpinned-model-silent")
    server = app_server(optOutNotificationMethods=["remoteControl/status/changed"])
    assert server.request("account/read")["result"]["account"] == {"type": "apiKey"}
    assert server.request("config/read")["result"]["config"]["model"] == "decoy-model"
    assert server.request("model/list", limit=1)["result"]["data"][0]["isDefault"]
    assert not [message for message in server.heard if "method" in message]


def test_a_method_that_is_not_modelled_is_reported(repository):
    hello = '{"id":0,"method":"initialize","params":{"clientInfo":{"name":"a","version":"1"}}}\n'
    request = '{"id":1,"method":"skills/list","params":{}}\n'
    done = harness("fake", "answer", "--", "codex", "app-server", input=hello + request, cwd=repository)
    assert done.returncode == 70
    assert "does not model the app-server's `skills/list`" in done.stderr


@pytest.mark.parametrize("version", ["0.130.0", "0.153.3"])
def test_the_mcp_server_takes_only_its_own_form_of_approval(fake_codex, start_server, version):
    fake_codex.play(EVERY_STEP, version=version)
    server = start_server("mcp-server")
    server.replies = [{"decision": "approved"}, {"action": "accept"}]
    result = server.request("tools/call", name="codex", arguments={"prompt": "hi"})["result"]
    assert result["content"] == [{"type": "text", "text": "Done."}]
    assert [question.approved for question in fake_codex.turns[0].questions] == [True, False]
    assert not (fake_codex.workspace / "note.txt").exists()

    fake_codex.play("http-400", version=version)
    reply = {"prompt": "more", "threadId": result["structuredContent"]["threadId"]}
    assert server.request("tools/call", name="codex-reply", arguments=reply)["result"]["isError"]
    assert fake_codex.turns[1].resumed


def test_the_mcp_server_is_gone_from_later_releases(fake_codex, codex):
    fake_codex.play("answer", version="0.157.1")
    done = codex("mcp-server")
    assert (done.returncode, done.stderr) == (1, "Error: stdin is not a terminal\n")
