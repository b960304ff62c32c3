"""From a parsed command line to a session and its prompt, refusing what the release refuses."""

import asyncio
import json
import re

from bridge_conformance.fakes.claude import threads
from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.output import Output
from bridge_conformance.fakes.claude.permissions import BYPASS, Permissions, split_rules
from bridge_conformance.fakes.claude.release import Json, Release
from bridge_conformance.fakes.claude.reports import startup_failure
from bridge_conformance.fakes.claude.session import EFFORTS, Session
from bridge_conformance.fakes.claude.settings import Home, Settings, load, read_object
from bridge_conformance.fakes.process import Process, Rejected, Unmodelled
from bridge_conformance.fakes.stage import Stage

STDIN_SECONDS = 3
_MAX_STDIN_BYTES = 10 * 2**20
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
_UNLISTED_TOOLS = ("Glob", "Grep")  # offered only when asked for by name


async def launch(process: Process, stage: Stage, release: Release, args: Arguments) -> tuple[Session, str]:
    home = Home.of(process.call, stage)
    settings = load(home, args, process.call.env)
    for flag in args.options.keys() - _MODELLED:
        raise Unmodelled(flag)
    verbose = (
        "--verbose" in args or settings.values.get("verbose") or settings.values.get("viewMode") == "verbose"
    )
    output = Output(process, release, args.one("--output-format") or "text", bool(verbose))
    await process.err("".join(f"{line}\n" for line in _warnings(args, settings, output)))
    threads.check_session_id(home, args, release)
    _check_prompt_files(home, args)
    servers = _mcp_servers(home, args, release)
    _check_formats(args)
    prompt = await _prompt(process, args, release)
    schema = _schema(args.one("--json-schema"))
    _check_agent(args, release)
    try:
        thread = threads.open_thread(home, args)
    except threads.NoSuchThread as refusal:
        if output.streams:
            await output.emit(startup_failure(release, refusal.stderr.strip(), args.one("--resume")))
        raise
    if args.one("--input-format") != "stream-json":
        _check_prompt(prompt, resumed=bool(args.one("--resume")))
    if output.streams and not verbose:
        raise Rejected(1, "Error: When using --print, --output-format=stream-json requires --verbose\n")
    hooks_off = "--bare" in args or "--safe-mode" in args or settings.values.get("disableAllHooks")
    hooks = settings.values.get("hooks")
    session = Session(
        process=process,
        stage=stage,
        release=release,
        args=args,
        home=home,
        settings=settings,
        permissions=_permissions(home, args, settings, release),
        thread=thread,
        output=output,
        schema=schema,
        mcp_servers=servers,
        hooks={event for event in hooks if hooks[event]}
        if isinstance(hooks, dict) and not hooks_off
        else set(),
        model_wish=_model_wish(args, settings, thread, release),
        spent=dict((thread.last("cost-state") or {}).get("tokens", {})),
    )
    session.spent_at_last_result = dict(session.spent)
    return session, prompt


def _model_wish(args: Arguments, settings: Settings, thread: threads.Thread, release: Release) -> str:
    flagged = args.one("--model")
    if flagged == "" and "empty-model-is-default" not in release.quirks:
        return ""
    wishes = (flagged, settings.env.get("ANTHROPIC_MODEL"), thread.model, settings.values.get("model"))
    return next(filter(None, wishes), "default")


def _permissions(home: Home, args: Arguments, settings: Settings, release: Release) -> Permissions:
    def rules(kind: str, flag: str = "") -> list[str]:
        stored = [rule for rule in settings.permissions.get(kind, ()) if isinstance(rule, str)]
        return list(dict.fromkeys(stored + split_rules(args.all(flag))))

    mode = args.one("--permission-mode") or settings.permissions.get("defaultMode", "default")
    mode = BYPASS if "--dangerously-skip-permissions" in args else mode.replace("manual", "default")
    allow, deny = rules("allow", "--allowedTools"), rules("deny", "--disallowedTools")
    tools = ["Bash", "Edit", "Read"] if "--bare" in args else list(release.init["tools"])
    if "--tools" in args and (named := split_rules(args.all("--tools"))) != ["default"]:
        tools = [tool for tool in (*tools, *_UNLISTED_TOOLS) if _is_named(tool, named)]
    return Permissions(
        mode=mode,
        tools=[tool for tool in tools if not _is_named(tool, deny)],
        allow=allow,
        deny=deny,
        ask=rules("ask"),
        cwd=home.cwd,
        may_bypass=mode == BYPASS or "--allow-dangerously-skip-permissions" in args,
    )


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
    if settings.problems and output.format == "text" and "warns-in-text" in output.release.quirks:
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
                problem = f"MCP config file not found: {home.cwd / config}\n{_swallowed(args, release)}"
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
    if agent and agent not in known:
        raise Rejected(1, f"--agent '{agent}' not found. Available agents: {', '.join(known)}\n")


def _schema(text: str | None) -> Json | None:
    if not text:
        return None
    import jsonschema

    try:
        schema = json.loads(text)
        if not isinstance(schema, dict):
            raise Rejected(1, "Error: --json-schema must be a JSON object\n")
        jsonschema.Draft7Validator.check_schema(schema)
    except ValueError as problem:
        raise Rejected(1, f"Error: --json-schema is not valid JSON: JSON Parse error: {problem}\n") from None
    except jsonschema.SchemaError as problem:
        raise Rejected(1, f"Error: --json-schema is not a valid JSON Schema: {problem.message}\n") from None
    return schema


def _swallowed(args: Arguments, release: Release) -> str:
    """The hint for a prompt that a variadic flag has taken."""
    if args.operands or not args.last_variadic or "explains-swallowed-prompt" not in release.quirks:
        return ""
    flag, value = args.last_variadic
    if not re.search(r"\s", re.sub(r"\(.*\)|,\s*", "", value.strip())):
        return ""
    advice = f"put a prompt before {flag}, or after -- on its own"
    return f'"{value}" was read as a value of {flag}, not as a prompt · {advice}\n'


async def _prompt(process: Process, args: Arguments, release: Release) -> str:
    if args.one("--input-format") == "stream-json":
        return ""
    piped = "" if process.stdin_is_terminal or "--bg" in args else await _stdin(process)
    if hint := _swallowed(args, release):
        flag = hint and args.last_variadic and args.last_variadic[0]
        if flag in ("--allowedTools", "--allowed-tools", "--tools"):
            advice = f'for a tool list, use one value, such as {flag} "Read,Grep"'
            raise Rejected(1, f"{hint}Claude Code stopped before granting tools · {advice}\n")
        await process.err(hint)
    return "\n".join(filter(None, [*args.operands[:1], piped]))


async def _stdin(process: Process) -> str:
    try:
        async with asyncio.timeout(STDIN_SECONDS if process.stdin_is_stream else None):
            await process.readable()
    except TimeoutError:
        await process.err(
            f"Warning: no stdin data received in {STDIN_SECONDS}s, proceeding without it. If piping from a "
            "slow command, redirect stdin explicitly: < /dev/null to skip, or wait longer.\n"
        )
        return ""
    data = await process.read_all()
    if len(data) > _MAX_STDIN_BYTES:
        advice = "Pass large content as a file path in your prompt instead."
        raise Rejected(1, f"Error: piped stdin input exceeds 10MB. {advice}\n")
    return data.decode(errors="replace")


def _check_prompt(prompt: str, *, resumed: bool) -> None:
    where = "through stdin or as a prompt argument when using --print"
    if not prompt and resumed:
        advice = "Provide a prompt to continue the conversation."
        raise Rejected(1, f"Error: No deferred tool marker found in the resumed session. {advice}\n")
    if not prompt:
        raise Rejected(1, f"Error: Input must be provided either {where}\n")
    if not prompt.strip():
        raise Rejected(1, f"Error: Input contained only whitespace. Provide a prompt with text {where}\n")
