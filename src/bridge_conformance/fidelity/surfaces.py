"""The ways in which bridges call each CLI. Their options vary, so that together they cover more."""

import signal
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bridge_conformance.fidelity.rehearsal import Conversation, Record, Rehearsal
from bridge_conformance.shipped import Cli

PROMPT = "Say what calc.py does."
FOLLOW_UP = "And what else?"
_CLIENT = {"name": "bridge-conformance", "version": "1"}
_STREAM = ("--output-format", "stream-json", "--verbose")
_TOOL_HOOKS = {
    "PreToolUse": [{"matcher": "Bash|Agent", "hookCallbackIds": ["before"]}],
    "PostToolUse": [{"hookCallbackIds": ["after"]}],
}


@dataclass(frozen=True)
class Surface:
    cli: Cli
    name: str
    play: Callable[[Rehearsal], Awaitable[object]]
    resumes: bool = False  # a plain turn comes before the scenario's
    until: str | None = None  # the last release that has it
    all_retries: bool = False  # sits through claude's three minutes of back-off


async def _output_file(codex: Rehearsal) -> None:
    file = codex.workspace.parent / "last-message.txt"
    file.write_text("left by an earlier run")
    await codex.call("exec", "-s", "workspace-write", "-o", str(file), PROMPT)
    codex.note_file("the -o file", file)


async def _exec_resume(codex: Rehearsal) -> None:
    events = await codex.call("exec", "--json", "-m", "gpt-5.5", "-s", "read-only", PROMPT)
    for thread in [event["thread_id"] for event in events if "thread_id" in event][:1]:
        await codex.call("exec", "resume", "--json", thread, FOLLOW_UP)


async def _request(server: Conversation, number: int, method: str, **params: object) -> Record:
    server.send({"jsonrpc": "2.0", "id": number, "method": method, "params": params})
    response = await server.until(lambda record: record.get("id") == number and "method" not in record)
    return dict((response or {}).get("result", {}))


def _approving(decision: str) -> Callable[[Record], Record | None]:
    def answer(record: Record) -> Record | None:
        asks = "method" in record and "id" in record
        return {"jsonrpc": "2.0", "id": record["id"], "result": {"decision": decision}} if asks else None

    return answer


async def _app_server(codex: Rehearsal, method: str, **params: object) -> None:
    def completed(record: Record) -> bool:
        return record.get("method") == "turn/completed"

    server = codex.start("app-server")
    server.answer = _approving("accept")
    await _request(server, 1, "initialize", clientInfo=_CLIENT)
    server.send({"method": "initialized"})
    started = await _request(server, 2, "thread/start", cwd=str(codex.workspace), approvalPolicy="on-request")
    if thread := started.get("thread", {}).get("id"):
        turn = (await _request(server, 3, method, threadId=thread, **params)).get("turn")
        if turn and not await server.until(completed):
            # A review runs as another turn than the one that its response names.
            active = [turn, *(r["params"]["turn"] for r in server.heard if r.get("method") == "turn/started")]
            wish = {"threadId": thread, "turnId": active[-1]["id"]}
            server.send({"id": 4, "method": "turn/interrupt", "params": wish})
            await server.until(completed)
    await codex.finish(server)


async def _mcp_server(codex: Rehearsal) -> None:
    server = codex.start("mcp-server")
    server.answer = _approving("approved")
    hello = {"protocolVersion": "2025-06-18", "capabilities": {"elicitation": {}}, "clientInfo": _CLIENT}
    await _request(server, 1, "initialize", **hello)
    server.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
    arguments = {"prompt": PROMPT, "approval-policy": "on-request"}
    if not await _request(server, 2, "tools/call", name="codex", arguments=arguments):
        server.child.signal(signal.SIGTERM)
    await codex.finish(server)


async def _claude_resume(claude: Rehearsal) -> None:
    options = ("--output-format", "json", "--model", "sonnet", "--permission-mode", "acceptEdits")
    for result in (await claude.call("-p", PROMPT, *options))[-1:]:
        await claude.call("-p", FOLLOW_UP, "--resume", result["session_id"], *_STREAM)


def _allowing(record: Record) -> Record | None:
    if record.get("type") != "control_request":
        return None
    verdict = {"behavior": "allow", "updatedInput": record["request"].get("input")}
    if record["request"]["subtype"] == "hook_callback":
        verdict = {"continue": True}
    response = {"subtype": "success", "request_id": record["request_id"], "response": verdict}
    return {"type": "control_response", "response": response}


async def _control(claude: Rehearsal) -> None:
    """What the Agent SDKs do."""

    def control(subtype: str, **fields: object) -> None:
        request = {"subtype": subtype, **fields}
        session.send({"type": "control_request", "request_id": subtype, "request": request})

    def is_result(record: Record) -> bool:
        return record.get("type") == "result"

    session = claude.start(*_STREAM, "--permission-prompt-tool=stdio", "--input-format", "stream-json")
    session.answer = _allowing
    control("initialize", hooks=_TOOL_HOOKS)
    await session.until(lambda record: record.get("type") == "control_response")
    session.send({"type": "user", "message": {"role": "user", "content": PROMPT}})
    if not await session.until(is_result):
        control("interrupt")
        await session.until(is_result)
    await claude.finish(session)


def _calling(*arguments: str, stdin: str = "") -> Callable[[Rehearsal], Awaitable[object]]:
    return lambda cli: cli.call(*arguments, stdin=stdin)


SURFACES = (
    Surface("codex", "exec", _calling("exec", PROMPT)),
    Surface("codex", "exec-json", _calling("exec", "--json", "-s", "workspace-write", "-", stdin=PROMPT)),
    Surface("codex", "exec-output-file", _output_file),
    Surface("codex", "exec-resume", _exec_resume, resumes=True),
    Surface("codex", "exec-review", _calling("exec", "review", "--json", "--base", "main")),
    Surface("codex", "review", _calling("review", "--uncommitted")),
    Surface(
        "codex",
        "app-server",
        lambda codex: _app_server(codex, "turn/start", input=[{"type": "text", "text": PROMPT}]),
    ),
    Surface(
        "codex",
        "app-server-review",
        lambda codex: _app_server(codex, "review/start", target={"type": "uncommittedChanges"}),
    ),
    Surface("codex", "mcp-server", _mcp_server, until="0.153.4"),
    Surface("claude", "text", _calling("-p", PROMPT)),
    Surface("claude", "json", _calling("-p", "--output-format=json", "--permission-mode=plan", stdin=PROMPT)),
    Surface("claude", "stream-json", _calling("-p", PROMPT, *_STREAM), all_retries=True),
    Surface(
        "claude",
        "partial-messages",
        _calling("-p", PROMPT, *_STREAM, "--include-partial-messages", "--permission-mode", "acceptEdits"),
    ),
    Surface("claude", "resume", _claude_resume, resumes=True),
    Surface("claude", "control", _control),
)
