"""From flags to settings, for every command that reads the config."""

from bridge_conformance.fakes.codex.argv import Arguments
from bridge_conformance.fakes.codex.config_keys import BadConfig, Table, unknown_keys
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.settings import Wishes, nested, parse_overrides
from bridge_conformance.fakes.process import Rejected

BYPASS = "--dangerously-bypass-approvals-and-sandbox"
NO_SUCH_FILE = "No such file or directory (os error 2)"


def overrides(codex: Codex, arguments: Arguments) -> Table:
    """What `-c`, `--enable` and `--disable` set."""
    release = codex.release
    given = arguments.innermost if release.quirks.later_overrides_discard_earlier else arguments.every
    toggles = [(name, flag == "--enable") for flag in ("--enable", "--disable") for name in given(flag)]
    for name, _ in toggles:
        if name not in release.features:
            raise Rejected(1, f"Error: Unknown feature flag: {name}\n")
    try:
        pairs = parse_overrides(given("--config"))
    except BadConfig as error:
        raise Rejected(1, f"Error parsing -c overrides: {error}\n") from None
    return nested([*pairs, *((f"features.{name}", enabled) for name, enabled in toggles)])


def wishes(codex: Codex, arguments: Arguments) -> Wishes:
    quirks = codex.release.quirks
    cwd = codex.folder(arguments.last("--cd"))
    table = overrides(codex, arguments)
    unknown = next(unknown_keys(table, codex.release), None)
    if unknown and (quirks.unknown_override == "error" or "--strict-config" in arguments):
        advice = "Use a dedicated flag or set the key in config.toml."
        raise Rejected(1, f"Error: unknown configuration field `{unknown}` for -c/--config. {advice}\n")
    if not cwd.exists():
        raise Rejected(1, f"Error: {NO_SUCH_FILE}\n")
    return Wishes(
        cwd=cwd,
        model=arguments.last("--model"),
        sandbox=_sandbox(arguments),
        approval="never" if BYPASS in arguments or not quirks.exec_asks_approval else None,
        profile=arguments.last("--profile"),
        overrides=table | ({"approvals_reviewer": "auto_review"} if "--approve-for-me" in arguments else {}),
        ignore_user_config="--ignore-user-config" in arguments,
    )


def _sandbox(arguments: Arguments) -> str | None:
    if "--full-auto" in arguments or "--approve-for-me" in arguments:
        return "workspace-write"
    return "danger-full-access" if BYPASS in arguments else arguments.last("--sandbox")
