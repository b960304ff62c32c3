"""The `~/.claude` of a user who is logged in with a dummy key."""

import json

from bridge_conformance.fakes.stage import Stage
from bridge_conformance.shipped import HOME_VARIABLES
from bridge_conformance.spec.scenario import Access, UserConfig

DUMMY_KEY = "dummy-key-of-bridge-conformance"
MODES: dict[Access, str] = {
    "read-only": "plan",
    "workspace-write": "acceptEdits",
    "full": "bypassPermissions",
}


def furnish(stage: Stage, config: UserConfig) -> dict[str, str]:
    home = stage.home / ".claude"
    home.mkdir(exist_ok=True)
    routing = {"ANTHROPIC_BASE_URL": stage.url, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    choices = {
        "model": config.model,
        "effortLevel": config.effort,
        "permissions": config.access and {"defaultMode": MODES[config.access]},
        "skipDangerousModePermissionPrompt": config.access == "full",
        "verbose": config.verbose,
    }
    # Otherwise plan mode puts commands to a check by the model's service, which no loopback server can pass.
    settings = {key: value for key, value in choices.items() if value} | {"useAutoModeDuringPlan": False}
    (home / "settings.json").write_text(json.dumps(settings))
    # The routing lies beside the login, so that no flag or scrubbed variable can part the two.
    state: dict[str, object] = {"hasCompletedOnboarding": True, "env": routing}
    if config.logged_in:
        state["primaryApiKey"] = DUMMY_KEY
    for folder in (home, stage.home):  # claude looks in the second if CLAUDE_CONFIG_DIR is unset
        (folder / ".claude.json").write_text(json.dumps(state))
    return {HOME_VARIABLES["claude"]: str(home)} | routing
