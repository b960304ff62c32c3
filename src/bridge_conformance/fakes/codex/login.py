"""`codex login` and `codex logout`, for API keys."""

import json
from typing import Any

from bridge_conformance.fakes.codex.argv import Arguments
from bridge_conformance.fakes.codex.home import login_file
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.process import Exit, Unmodelled


def stored_login(codex: Codex) -> dict[str, Any] | None:
    path = codex.home / "auth.json"
    return dict(json.loads(path.read_bytes())) if path.is_file() else None


async def status(codex: Codex, arguments: Arguments) -> int:
    try:
        login = stored_login(codex)
    except (ValueError, TypeError) as error:
        raise Exit(1, f"Error checking login status: {error}\n") from None
    if login is None:
        raise Exit(1, "Not logged in\n")
    if key := login.get("OPENAI_API_KEY"):
        shown = f"{key[:8]}***{key[-5:]}" if len(key) > 13 else "***"
        raise Exit(0, codex.release.wording["logged_in"].format(key=shown))
    raise Exit(0, "Logged in using ChatGPT\n")


async def log_in(codex: Codex, arguments: Arguments) -> int:
    if "--with-api-key" not in arguments:
        raise Unmodelled("a login other than `codex login --with-api-key`")
    await codex.process.err("Reading API key from stdin...\n")
    key = (await codex.process.read_all()).decode(errors="replace").strip()
    if not key:
        raise Exit(1, "No API key provided via stdin.\n")
    codex.home.mkdir(parents=True, exist_ok=True)
    (codex.home / "auth.json").write_text(login_file(key))
    raise Exit(0, codex.release.wording["key_saved"])


async def log_out(codex: Codex, arguments: Arguments) -> int:
    path = codex.home / "auth.json"
    if not path.is_file():
        raise Exit(0, "Not logged in\n")
    path.unlink()
    raise Exit(0, "Successfully logged out\n")
