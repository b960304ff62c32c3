"""The `~/.codex` of a user who is logged in with a dummy key."""

import json
from typing import Any

import tomli_w

from bridge_conformance.fakes.stage import Stage
from bridge_conformance.shipped import HOME_VARIABLES
from bridge_conformance.spec.scenario import Access, UserConfig

DUMMY_KEY = "dummy-key-of-bridge-conformance"
SANDBOXES: dict[Access, str] = {
    "read-only": "read-only",
    "workspace-write": "workspace-write",
    "full": "danger-full-access",
}


def furnish(stage: Stage, config: UserConfig) -> dict[str, str]:
    home = stage.home / ".codex"
    home.mkdir(exist_ok=True)
    choices = {
        "model": config.model,
        "model_reasoning_effort": config.effort,
        "sandbox_mode": config.access and SANDBOXES[config.access],
    }
    settings = {key: value for key, value in choices.items() if value} | _routing(stage.url)
    (home / "config.toml").write_text(tomli_w.dumps(settings), encoding="utf-8")
    # codex loads this file even under --ignore-user-config, which drops the routing.
    (home / ".env").write_text(f"HTTPS_PROXY={stage.url}\n")
    if config.logged_in:
        (home / "auth.json").write_text(login_file(DUMMY_KEY))
    else:
        (home / "auth.json").unlink(missing_ok=True)
    return {HOME_VARIABLES["codex"]: str(home)}


def login_file(key: str) -> str:
    return json.dumps({"auth_mode": "apikey", "OPENAI_API_KEY": key})


def _routing(url: str) -> dict[str, Any]:
    """A provider of our own, because the built-in one tries a websocket first and logs the failure."""
    provider = {
        "name": "OpenAI",
        "base_url": f"{url}/v1",
        "requires_openai_auth": True,
        "request_max_retries": 0,  # no silent retries: each failed request is one announced retry
    }
    return {
        "model_provider": "loopback",
        "chatgpt_base_url": f"{url}/backend-api/",
        "check_for_update_on_startup": False,
        "model_providers": {"loopback": provider},
        "analytics": {"enabled": False},
        "feedback": {"enabled": False},
        "otel": {"metrics_exporter": "none"},
        "features": {"plugins": False, "apps": False},
    }
