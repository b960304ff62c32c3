"""From a parsed command line to a session and its prompt, refusing what the release refuses."""

import json
import re

from bridge_conformance.fakes.claude import threads
from bridge_conformance.fakes.claude.errand import Errand
from bridge_conformance.fakes.claude.grammar import Arguments, children, suggestion
from bridge_conformance.fakes.claude.output import Output
from bridge_conformance.fakes.claude.permissions import BYPASS, Permissions, split_rules
from bridge_conformance.fakes.claude.prompt import check_prompt, read_prompt, swallowed
from bridge_conformance.fakes.claude.release import Json, Release
from bridge_conformance.fakes.claude.reports import startup_failure
from bridge_conformance.fakes.claude.session import EFFORTS, Session
from bridge_conformance.fakes.claude.settings import Home, Settings, read_object
from bridge_conformance.fakes.process import Process, Rejected, Unmodelled
from bridge_conformance.fakes.stage import Stage

# Flags that the fake plays, or that change nothing that a scenario can show. Any other is unmodelled.
_MODELLED = frozenset(
    """--add-dir --agent --agents --allow-dangerously-skip-permissions --allowedTools --append-system-prompt
    --append-system-prompt-file --bare --betas --bg --continue --dangerously-skip-permissions --debug
    --debug-file --disable-slash-commands --disallowedTools --effort --exclude-dynamic-system-prompt-sections
    --fallback-model --fork-session --include-hook-events --include-partial-messages --input-format
    --json-schema --max-budget-usd --max-thinking-tokens --max-turns --mcp-config --model --name --no-chrome
    --no-session-persistence --output-format --permission-mode --permission-prompt-tool --permission-prompts
    --plugin-dir --print --replay-user-messages --resume --safe-mode --session-id --setting-sources --settings
    --strict-mcp-config --system-prompt --system-prompt-file --thinking --thinking-display --tools
    --verbose""".split()  # noqa: SIM905
)
_DRAFT_7 = "http://json-schema.org/draft-07/schema"  # the only one that claude takes
_COMMAND_WORDS = ("config", "help", "login", "logout", "status", "version")
_PROMPTING_TOOLS = ("AskUserQuestion", "EnterPlanMode", "ExitPlanMode")  # offered when someone can answer
_SEARCH_TOOLS = ("Glob", "Grep")  # offered when they are asked for by name, or Bash is denied


async def launch(process: Process, stage: Stage, errand: Errand) -> tuple[Session, str]:
    release, args, home, settings = errand.release, errand.args, errand.home, errand.settings
    _check_modelled(process, args, release)
    verbose = (
        "--verbose" in args or settings.values.get("verbose") or settings.values.get("viewMode") == "verbose"
    )
    output = Output(process, release, args.one("--output-format") or "text", bool(verbose))
    await process.err("".join(f"{line}\n" for line in _warnings(args, settings, output)))
    threads.check_session_id(home, args, release)
    _check_prompt_files(home, args)
    servers = _mcp_servers(home, args, release)
    _check_formats(args)
    prompt = await read_prompt(process, args, release)
    schema = _schema(args.one("--json-schema"))
    _check_agent(args, release)
    try:
        thread = threads.open_thread(home, args)
    except threads.NoSuchThread as refusal:
        if output.streams:
            await output.emit(startup_failure(release, refusal.stderr.strip(), args.one("--resume")))
        raise
    if args.one("--input-format") != "stream-json" and "--bg" not in args:
        check_prompt(prompt, resumed=bool(args.one("--resume")))
    if output.streams and not verbose:
        raise Rejected(1, "Error: When using --print, --output-format=stream-json requires --verbose\n")
    spent = (thread.last("cost-state") or {}).get("tokens", {})
    session = Session(
        process=process,
        stage=stage,
        release=release,
        args=args,
        home=home,
        settings=settings,
        permissions=resolve_permissions(home, args, settings, release),
        thread=thread,
        output=output,
        schema=schema,
        mcp_servers=servers,
        hooks=_hooked_events(args, settings),
        model_wish=_model_wish(args, settings, thread, release),
        spent=dict(spent),
        spent_before=spent,
    )
    return session, prompt


def _check_modelled(process: Process, args: Arguments, release: Release) -> None:
    if "--bg" in args and "--print" in args:
        reason = "--print never starts the interactive session that `claude agents` attaches to"
        raise Rejected(1, f"--bg and --print conflict: {reason}, so the job would be unattachable.\n")
    for flag in sorted(args.options.keys() - _MODELLED):
        raise Unmodelled(flag)
    if "--print" in args or "--bg" in args:
        return
    if process.stdin_is_terminal:
        raise Unmodelled("an interactive session")
    if "refuses-command-words" in release.quirks and args.operands and (word := args.operands[0]):
        if word in _COMMAND_WORDS:
            problem = f'"{word}" isn\'t a Claude Code command, so this would have started a session.\n'
            raise Rejected(0 if word == "config" else 1, problem)
        if word.isalpha() and suggestion(word, children(release.commands, "")):
            raise Unmodelled(f"the prompt {word!r}, which claude may take for a misspelt command")


def _hooked_events(args: Arguments, settings: Settings) -> set[str]:
    hooks = settings.values.get("hooks")
    off = "--bare" in args or "--safe-mode" in args or settings.values.get("disableAllHooks")
    return {event for event in hooks if hooks[event]} if isinstance(hooks, dict) and not off else set()


def _model_wish(args: Arguments, settings: Settings, thread: threads.Thread, release: Release) -> str:
    flagged = args.one("--model")
    if flagged == "" and "empty-model-is-default" not in release.quirks:
        return ""
    remapped = any(re.fullmatch(r"ANTHROPIC_DEFAULT_[A-Z]+_MODEL", name) for name in settings.env)
    forgotten = "forgets-unknown-model" in release.quirks and not release.knows(thread.model or "")
    kept = None if remapped or forgotten else thread.model
    wishes = (flagged, settings.env.get("ANTHROPIC_MODEL"), kept, settings.values.get("model"))
    return next(filter(None, wishes), "default")


def resolve_permissions(home: Home, args: Arguments, settings: Settings, release: Release) -> Permissions:
    def rules(kind: str, flag: str = "") -> list[str]:
        stored = [rule for rule in settings.permissions.get(kind, ()) if isinstance(rule, str)]
        return list(dict.fromkeys(stored + split_rules(args.all(flag))))

    default = settings.permissions.get("defaultMode", "auto" if "--bg" in args else "default")
    mode = args.one("--permission-mode") or default
    mode = BYPASS if "--dangerously-skip-permissions" in args else mode.replace("manual", "default")
    allow, deny = rules("allow", "--allowedTools"), rules("deny", "--disallowedTools")
    return Permissions(
        mode=mode,
        tools=_tools(args, release, allow, deny),
        allow=allow,
        deny=deny,
        ask=rules("ask"),
        cwd=home.cwd,
        may_bypass=mode == BYPASS or "--allow-dangerously-skip-permissions" in args,
        checks_in_plan=settings.values.get("useAutoModeDuringPlan") is not False,
    )


def _tools(args: Arguments, release: Release, allow: list[str], deny: list[str]) -> list[str]:
    tools = [*release.init["tools"], *(_PROMPTING_TOOLS if "--permission-prompt-tool" in args else ())]
    if "--bare" in args:
        tools = ["Bash", "Edit", "Read"]
    elif "--tools" in args and (named := split_rules(args.all("--tools"))) != ["default"]:
        tools = [tool for tool in (*tools, *_SEARCH_TOOLS) if _is_named(tool, named)]
    elif "Bash" in deny or set(_SEARCH_TOOLS) & set(allow):
        tools += _SEARCH_TOOLS
    removed = deny + ["Monitor"] * ("Bash" in deny) + ["Skill"] * ("--disable-slash-commands" in args)
    return [tool for tool in tools if not _is_named(tool, removed)]


def _is_named(tool: str, names: list[str]) -> bool:
    return tool in names or "*" in names or (tool == "Task" and "Agent" in names)


def _warnings(args: Arguments, settings: Settings, output: Output) -> list[str]:
    lines = []
    if (effort := args.one("--effort")) is not None and effort.lower() not in EFFORTS:
        lines.append(
            f"Warning: Unknown --effort value '{effort}' — ignoring it and using the default effort. "
            f"Valid values: {', '.join(EFFORTS)}."
        )
    for file, count in settings.ignored_allows.items():
        entries = f"{count} permissions.allow {'entry' if count == 1 else 'entries'}"
        lines.append(f"Ignoring {entries} from {file}: this workspace has not been trusted.")
    if settings.problems and output.format == "text" and "warns-of-bad-settings" in output.release.quirks:
        lines.append("These settings did not load, so nothing in them is in effect:")
        lines += [f"  {problem}" for problem in settings.problems]
    return lines


def _check_prompt_files(home: Home, args: Arguments) -> None:
    for flag, name in (("--system-prompt", "System"), ("--append-system-prompt", "Append system")):
        if file := args.one(f"{flag}-file"):
            if args.one(flag):
                raise Rejected(1, f"Error: Cannot use both {flag} and {flag}-file. Please use only one.\n")
            if not _exists(home, file):
                raise Rejected(1, f"Error: {name} prompt file not found: {home.cwd / file}\n")


def _exists(home: Home, name: str) -> bool:
    try:
        return (home.cwd / name).is_file()
    except OSError:  # a swallowed prompt can be too long for a file's name
        return False


def _mcp_servers(home: Home, args: Arguments, release: Release) -> list[str]:
    names = []
    for config in filter(str.strip, args.all("--mcp-config")):
        try:
            value = json.loads(config)
        except ValueError:
            if not _exists(home, config):
                problem = f"MCP config file not found: {home.cwd / config}\n{swallowed(args, release)}"
                raise Rejected(1, f"Error: Invalid MCP configuration:\n{problem}") from None
            value = read_object(home.cwd / config)
        if not isinstance(value, dict) or not isinstance(value.get("mcpServers"), dict):
            raise Rejected(1, "Error: Invalid MCP configuration:\nmcpServers: Invalid input\n")
        names += value["mcpServers"]
    return names


def _check_formats(args: Arguments) -> None:
    reads, writes = (args.one(flag) == "stream-json" for flag in ("--input-format", "--output-format"))
    if reads and not writes:
        raise Rejected(1, "Error: --input-format=stream-json requires output-format=stream-json.\n")
    if "--replay-user-messages" in args and not reads:
        both = "--input-format=stream-json and --output-format=stream-json"
        raise Rejected(1, f"Error: --replay-user-messages requires both {both}.\n")
    if "--include-partial-messages" in args and not writes:
        raise Rejected(
            1, "Error: --include-partial-messages requires --print and --output-format=stream-json.\n"
        )


def _check_agent(args: Arguments, release: Release) -> None:
    agent, known = args.one("--agent"), release.init["agents"]
    if agent and ("--agents" in args or "--plugin-dir" in args or agent in known[1:]):
        raise Unmodelled("an --agent with a model and tools of its own")
    if agent and agent not in known and not threads.resumes(args):
        raise Rejected(1, f"--agent '{agent}' not found. Available agents: {', '.join(known)}\n")


def _schema(text: str | None) -> Json | None:
    if not text:
        return None
    import jsonschema

    try:
        schema = json.loads(text)
        if not isinstance(schema, dict):
            raise Rejected(1, "Error: --json-schema must be a JSON object\n")
        if str(draft := schema.get("$schema", _DRAFT_7)).removesuffix("#") != _DRAFT_7:
            raise jsonschema.SchemaError(f'no schema with key or ref "{draft}"')
        jsonschema.Draft7Validator.check_schema(schema)
    except ValueError as problem:
        raise Rejected(1, f"Error: --json-schema is not valid JSON: JSON Parse error: {problem}\n") from None
    except jsonschema.SchemaError as problem:
        raise Rejected(1, f"Error: --json-schema is not a valid JSON Schema: {problem.message}\n") from None
    return schema
