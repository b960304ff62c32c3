"""The app-server's answers about the account, the config and the models."""

from bridge_conformance.fakes.codex.app_server.requests import ModelList
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.login import stored_login
from bridge_conformance.fakes.codex.rpc import Json
from bridge_conformance.fakes.codex.settings import Settings
from bridge_conformance.fakes.process import Unmodelled


def needs_login(settings: Settings) -> bool:
    return bool(settings.provider_config.get("requires_openai_auth", settings.provider == "openai"))


def has_key(codex: Codex, settings: Settings) -> bool:
    login = stored_login(codex) if needs_login(settings) else None
    if login and not login.get("OPENAI_API_KEY"):
        raise Unmodelled("an account that is logged in with ChatGPT")
    return bool(login)


def account(codex: Codex, settings: Settings) -> Json:
    found = {"type": "apiKey"} if has_key(codex, settings) else None
    return codex.release.shaped("account/read", account=found, requiresOpenaiAuth=needs_login(settings))


def auth_status(codex: Codex, settings: Settings) -> Json:
    method = "apikey" if has_key(codex, settings) else None
    return {"authMethod": method, "authToken": None, "requiresOpenaiAuth": needs_login(settings)}


def config(codex: Codex, settings: Settings) -> Json:
    return {"config": dict.fromkeys(sorted(codex.release.config_keys)) | settings.config, "origins": {}}


def models(codex: Codex, page: ModelList) -> Json:
    release = codex.release
    listed = [
        release.shaped(
            "model",
            id=name,
            model=name,
            displayName=name,
            hidden=model.hidden,
            supportedReasoningEfforts=[{"reasoningEffort": e, "description": ""} for e in model.efforts],
            defaultReasoningEffort=model.effort,
            isDefault=name == release.default_model,
        )
        for name, model in release.models.items()
        if page.include_hidden or not model.hidden
    ]
    start = int(page.cursor) if page.cursor and page.cursor.isdecimal() else 0
    end = start + (page.limit or len(listed))
    return {"data": listed[start:end], "nextCursor": str(end) if end < len(listed) else None}
