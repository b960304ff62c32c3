"""`claude auth status`. It makes no request, so a dummy key counts as a login."""

from bridge_conformance.fakes.claude.errand import Errand, Failed, indented
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.settings import STORED_KEY, Settings


def status(errand: Errand) -> str:
    report = _as_text(errand.settings) if "--text" in errand.args else indented(_as_json(errand))
    if not errand.settings.logged_in:
        raise Failed(report)
    return report


def _as_text(settings: Settings) -> str:
    facts = {
        "Auth token": settings.token_source,
        "API key": settings.key_source,
        "Anthropic base URL": settings.env.get("ANTHROPIC_BASE_URL"),
    }
    text = "".join(f"{name}: {value}\n" for name, value in facts.items() if value)
    return text if settings.logged_in else f"{text}Not logged in. Run claude auth login to authenticate.\n"


def _as_json(errand: Errand) -> Json:
    key, token = errand.settings.key_source, errand.settings.token_source
    report = {
        "loggedIn": errand.settings.logged_in,
        "authMethod": "oauth_token" if token else "api_key" if key else "none",
        "apiProvider": "firstParty",
        "analyticsDisabled": True,
        "projectsDirectory": str(errand.home.folder / "projects"),
        "configDirectory": str(errand.home.folder),
        "loginExpiresAt": None,
        "consoleProfileSignInOffered": True,
    } | ({"apiKeySource": key} if key else {})
    if key == STORED_KEY and not token and "stored-key-is-an-account" in errand.release.quirks:
        report |= {"authMethod": "claude.ai"} | dict.fromkeys(
            ("email", "orgId", "orgName", "subscriptionType")
        )
    return errand.release.shape("auth", report)
