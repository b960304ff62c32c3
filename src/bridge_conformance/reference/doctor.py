"""Check the CLI's version, its login and the model, in that order, and stop at the first fault."""

import re

from . import process, turn
from .envelope import BridgeError, Envelope
from .environment import environment
from .request import Request, model_of, workspace

OLDEST = {"codex": "0.130.0", "claude": "2.1.283"}
LOGIN = {"codex": "login", "claude": "auth"}
SIGN_IN = {"codex": "codex login", "claude": "claude auth login"}


def doctor(request: Request, min_version: str | None = None) -> Envelope:
    request = request._replace(cwd=str(workspace(request.cwd)))
    version = _check_version(request, min_version or OLDEST[request.cli])
    _check_login(request)
    reply = turn.ask(request._replace(prompt="Reply with exactly: OK")).adding(version=version)
    if reply.error_kind == "failed":
        model = model_of(request) or "the configured model"
        return reply.failing("preflight", f"{model} cannot be used; choose another --model: {reply.error}")
    return reply


def _check_version(request: Request, oldest: str) -> str:
    if not re.fullmatch(r"\d+(\.\d+)*", oldest):
        raise BridgeError("usage", f"{oldest!r} is not a version such as 0.130.0")
    output = process.run(request, "--version")
    found = re.search(r"\d+\.\d+\.\d+", output.stdout)
    if output.status or not found:
        problem = f"did not tell its version ({output.stderr or output.stdout})"
    elif _numbers(found[0]) < _numbers(oldest):
        problem = f"{found[0]} is too old"
    else:
        return found[0]
    remedy = f"install {oldest} or later with `{process.INSTALL[request.cli]}`"
    raise BridgeError("preflight", f"{request.cli} {problem}; {remedy}")


def _check_login(request: Request) -> None:
    if request.cli == "codex" and request.backend == "exec" and environment(request).get("CODEX_API_KEY"):
        return  # `exec` uses this key, though `login status` overlooks it
    # By exit status: the wording for a good login changes from release to release.
    if process.run(request, LOGIN[request.cli], "status").status:
        raise BridgeError("preflight", f"{request.cli} is not logged in; run `{SIGN_IN[request.cli]}`")


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
