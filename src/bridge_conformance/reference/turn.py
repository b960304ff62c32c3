"""One turn, first or resumed: settle its settings, run it, and judge what came back."""

import json
import re
from pathlib import Path

from . import state
from .app_server import CodexAppServer
from .claude import Claude
from .codex import CodexExec
from .dialect import Dialect
from .envelope import BridgeError, Envelope, Json, failure
from .process import Process
from .request import MODELS, READ_ONLY, Request, check_prompt, model_of, workspace

DIALECTS: dict[tuple[str, str], type[Dialect]] = {
    ("codex", "exec"): CodexExec,
    ("codex", "app-server"): CodexAppServer,
    ("claude", "exec"): Claude,
}
# Given anything but a UUID, codex silently starts a new thread.
SESSION_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
KEPT_ON_RESUME = ("model", "user_model", "effort", "sandbox", "cwd")  # the CLIs forget most of these
QUOTED = 2000  # characters of a CLI's output to quote in an error


def ask(request: Request) -> Envelope:
    """Run one turn. Every failure comes back as an envelope, and nothing is retried: the CLIs do that."""
    try:
        request = settle(request)
        reply = _run(request)
        if reply.session and not request.session and SESSION_ID.fullmatch(reply.session):
            state.save("threads", reply.session, {name: getattr(request, name) for name in KEPT_ON_RESUME})
    except (BridgeError, OSError) as error:
        return failure(error)
    return reply.adding(model=request.model, sandbox=request.sandbox)


def settle(request: Request) -> Request:
    """Fill in all that the CLI would otherwise take from the user's config, and refuse what is unsafe."""
    check_prompt(request.prompt)
    if (request.cli, request.backend) not in DIALECTS:
        raise BridgeError("usage", f"{request.cli} has no {request.backend} backend")
    if request.session is not None:
        if not SESSION_ID.fullmatch(request.session):
            raise BridgeError("usage", f"{request.session!r} is not a session id")
        first = state.load("threads", request.session)
        request = request._replace(**{k: v for k, v in first.items() if not getattr(request, k)})
    if request.sandbox not in (None, READ_ONLY):
        _check_may_write(request)
    return request._replace(
        model=model_of(request), sandbox=request.sandbox or READ_ONLY, cwd=str(workspace(request.cwd))
    )


def _check_may_write(request: Request) -> None:
    if not request.allow_write:
        raise BridgeError("refused", "this bridge is read-only; to write, start it with --allow-write")
    if request.model == "" or model_of(request) is None:  # the user's config might name the ratifier
        raise BridgeError("refused", "a turn that writes needs a model; name one with --model")
    if request.model == MODELS[request.cli].ratifier:
        raise BridgeError("refused", f"{request.model} ratifies plans, so it is never allowed to write")


def _run(request: Request) -> Envelope:
    if request.markers:
        wish = "\n\nPut your final answer between {} and {}.".format(*request.markers)
        request = request._replace(prompt=request.prompt + wish)
    turn = DIALECTS[request.cli, request.backend](request)
    stream_file = state.new_stream_file()
    process = Process(request, turn.arguments(), stream_file)
    try:
        with process:
            turn.begin(process)
            for line in process.lines(done=lambda: turn.finished):
                if event := _event(line):
                    turn.hear(event, process)
            status = process.status  # None if it lingers, which is no fault of the answer
        stderr = process.stderr()
        turn.hear_stderr(stderr)
        reply = _judge(turn, status, stderr.strip()[-QUOTED:])
    except BridgeError as error:
        reply = Envelope().failing(error.kind, f"{error}{_last_transport_error(turn)}")
    return reply._replace(
        session=turn.session,
        stream_file=str(stream_file),
        warnings=turn.warnings,
        messages=_events(stream_file) if request.all_messages else None,
    )


def _judge(turn: Dialect, status: int | None, stderr: str) -> Envelope:
    """Success takes all of: a finished turn, a clean exit, the right thread, an answer, and work done."""
    cli, asked_for = turn.request.cli, turn.request.session
    said = f": {stderr}" if stderr else ""
    if turn.error:
        return Envelope().failing("failed", f"{cli} failed: {turn.error}")
    if status:
        how = f"exited with status {status}" if status > 0 else f"was killed by signal {-status}"
        raise BridgeError("failed", f"{cli} {how}{said}")
    if not turn.finished:
        raise BridgeError("failed", f"{cli} stopped before the turn was finished{said}")
    if asked_for and turn.session != asked_for:
        return Envelope().failing("failed", f"{cli} began a new thread instead of resuming {asked_for}")
    if not turn.answer.strip():
        return Envelope().failing("empty", f"{cli} ended its turn without an answer")
    if turn.tool_failures and not turn.tools_worked:
        cause = turn.tool_failures[-1].strip()[-QUOTED:]
        return Envelope(turn.answer).failing("blocked", f"every tool call failed or was denied: {cause}")
    return _between_markers(turn)


def _between_markers(turn: Dialect) -> Envelope:
    if turn.request.markers is None:
        return Envelope(turn.answer)
    start, end = turn.request.markers
    # The last pair, since a model may quote the markers before it uses them.
    _, found, inside = turn.answer.rpartition(end)[0].rpartition(start)
    if found and inside.strip():
        return Envelope(inside.strip())
    problem = f"the answer has no text between the markers {start} and {end}"
    if found or turn.request.strict_markers:
        return Envelope().failing("empty", problem)
    turn.warnings.append(problem)
    return Envelope(turn.answer)


def _last_transport_error(turn: Dialect) -> str:
    """Tells an outage from a turn that was merely slow."""
    return f" (last transport error: {turn.transport_error})" if turn.transport_error else ""


def _event(line: bytes | bytearray) -> Json | None:
    try:
        event = json.loads(line.decode(errors="replace"))
    except ValueError:
        return None  # a launcher or a shell profile may print a line of its own
    return event if isinstance(event, dict) else None


def _events(stream_file: Path) -> list[Json]:
    with stream_file.open("rb") as lines:
        return [event for line in lines if (event := _event(line))]
