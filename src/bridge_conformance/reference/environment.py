"""The environment that a CLI gets: the bridge's own, unless a policy narrows it."""

import os

from .request import Request

API_KEYS = {"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CODEX_API_KEY", "OPENAI_API_KEY"}
ESSENTIALS = {
    *("HOME", "LANG", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "TZ", "USER"),
    *("ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"),
    *("NODE_EXTRA_CA_CERTS", "SSL_CERT_DIR", "SSL_CERT_FILE"),
}
OWN_PREFIXES = {"codex": ("CODEX_", "OPENAI_"), "claude": ("ANTHROPIC_", "CLAUDE_")}


def environment(request: Request) -> dict[str, str]:
    prefixes = ("LC_", "XDG_", *OWN_PREFIXES[request.cli])

    def passes(name: str) -> bool:
        if request.withhold_api_key and name in API_KEYS:
            return False
        listed = name.upper() in ESSENTIALS or name.startswith(prefixes) or name in request.pass_env
        return listed or not request.clean_env

    return {name: value for name, value in os.environ.items() if passes(name)}
