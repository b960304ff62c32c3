"""The config keys that the fake knows, and the values that codex takes for them."""

from collections.abc import Iterable, Iterator
from typing import Any

from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.codex.release import Release
from bridge_conformance.fakes.process import Unmodelled

Table = dict[str, Any]
# A type, the strings to choose from, or all the keys of a table. The insides of a `dict` go unchecked.
Rule = type | tuple[str, ...] | dict[str, "Rule"]

_STRINGS = """
    model review_model model_provider model_reasoning_effort plan_mode_reasoning_effort profile service_tier
    default_permissions approvals_reviewer instructions developer_instructions compact_prompt personality
    model_instructions_file openai_base_url chatgpt_base_url file_opener cli_auth_credentials_store log_dir
"""
_SWITCHES = """
    hide_agent_reasoning show_raw_agent_reasoning check_for_update_on_startup allow_login_shell
    suppress_unstable_features_warning model_supports_reasoning_summaries include_environment_context
    include_permissions_instructions include_apps_instructions disable_paste_burst
"""
_NUMBERS = "model_context_window model_auto_compact_token_limit project_doc_max_bytes tool_output_token_limit"
_TABLES = """
    mcp_servers model_providers profiles projects tools shell_environment_policy history analytics feedback
    otel apps plugins skills memories agents notice tui hooks features
"""
_RULES: dict[str, Rule] = {
    **dict.fromkeys(_STRINGS.split(), str),
    **dict.fromkeys(_SWITCHES.split(), bool),
    **dict.fromkeys(_NUMBERS.split(), int),
    **dict.fromkeys(_TABLES.split(), dict),
    **dict.fromkeys(("notify", "project_doc_fallback_filenames", "project_root_markers"), list),
    "sandbox_mode": tuple(SANDBOXES.values()),
    "approval_policy": ("untrusted", "on-failure", "on-request", "granular", "never"),
    "model_reasoning_summary": ("auto", "concise", "detailed", "none"),
    "model_verbosity": ("low", "medium", "high"),
    "web_search": ("disabled", "cached", "indexed", "live"),
    "sandbox_workspace_write": {
        "writable_roots": list,
        **dict.fromkeys(("network_access", "exclude_tmpdir_env_var", "exclude_slash_tmp"), bool),
    },
}
_NAMES = {str: "a string", bool: "a boolean", int: "an integer", list: "a sequence", dict: "a map"}
_PROVIDERS = ("openai", "ollama", "lmstudio", "amazon-bedrock")


class BadConfig(Exception):
    """The release refuses this configuration."""


def unknown_keys(overrides: Table, release: Release) -> Iterator[str]:
    """The dotted keys that mean nothing to this release."""
    for key, value in overrides.items():
        if key not in release.config_keys:
            yield key
        elif key not in _RULES:
            raise Unmodelled(f"the config key `{key}`")
        elif isinstance(value, dict):
            known = release.features if key == "features" else _RULES[key]
            if isinstance(known, dict | frozenset):
                yield from (f"{key}.{inner}" for inner in value if inner not in known)


def check(config: Table, release: Release) -> None:
    quirks = release.quirks
    if isinstance(config.get("approval_policy"), dict):
        raise Unmodelled("a granular approval policy")
    rules = {key: rule for key, rule in _RULES.items() if key in release.config_keys}
    _check_table(config, rules | ({"model_reasoning_effort": quirks.efforts} if quirks.efforts else {}), "")
    if config.get("model_reasoning_effort") == "":
        raise BadConfig("reasoning_effort must not be empty\nin `model_reasoning_effort`\n")
    if config.get("approval_policy") == "untrusted" and not quirks.config_takes_untrusted:
        raise BadConfig('approval_policy = "untrusted" is no longer supported; remove this setting')
    if "profile" in config and quirks.profiles == "files":
        raise BadConfig(f'legacy `profile = "{config["profile"]}"` config is no longer supported')
    if config.get("model_provider", "openai") not in (*_PROVIDERS, *config.get("model_providers", ())):
        raise BadConfig(f"Model provider `{config['model_provider']}` not found")
    for name, server in config.get("mcp_servers", {}).items():
        if not (isinstance(server, dict) and server.keys() & {"command", "url"}):
            raise BadConfig(f"invalid transport\nin `mcp_servers.{name}`\n")


def _check_table(table: Table, rules: dict[str, Rule], prefix: str) -> None:
    for key in filter(rules.__contains__, table):
        value, rule = table[key], rules[key]
        kind = rule if isinstance(rule, type) else dict if isinstance(rule, dict) else str
        if type(value) is not kind:
            raise BadConfig(f"invalid type: expected {_NAMES[kind]}\nin `{prefix}{key}`\n")
        if isinstance(rule, tuple) and value not in rule:
            raise BadConfig(f"{unknown_variant(value, rule)}\nin `{prefix}{key}`\n")
        if isinstance(rule, dict):
            _check_table(table[key], rule, f"{key}.")


def unknown_variant(value: object, choices: Iterable[str]) -> str:
    return f"unknown variant `{value}`, expected one of {', '.join(f'`{choice}`' for choice in choices)}"
