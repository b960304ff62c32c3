"""`claude auth status`. It makes no request, so a dummy key counts as a login."""

import json

from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.release import Release
from bridge_conformance.fakes.claude.settings import Home, load
from bridge_conformance.fakes.process import Process


async def status(process: Process, home: Home, release: Release, args: Arguments) -> int:
    settings = load(home, args, process.call.env)
    key, token = settings.key_source, settings.token_source
    if "--text" in args:
        facts = {
            "Auth token": token,
            "API key": key,
            "Anthropic base URL": settings.env.get("ANTHROPIC_BASE_URL"),
        }
        lines = [f"{name}: {value}" for name, value in facts.items() if value]
        lines += [] if settings.logged_in else ["Not logged in. Run claude auth login to authenticate."]
        await process.out("\n".join(lines) + "\n")
    else:
        report = {
            "loggedIn": settings.logged_in,
            "authMethod": "oauth_token" if token else "api_key" if key else "none",
            "apiProvider": "firstParty",
            "analyticsDisabled": True,
            "projectsDirectory": str(home.folder / "projects"),
            "configDirectory": str(home.folder),
            "loginExpiresAt": None,
            "consoleProfileSignInOffered": True,
        } | ({"apiKeySource": key} if key else {})
        await process.out(json.dumps(release.shape("auth", report), indent=2) + "\n")
    return 0 if settings.logged_in else 1
