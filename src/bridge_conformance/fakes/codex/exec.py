"""`codex exec`, `codex exec resume`, and the two spellings of `codex review`."""

import json
import signal
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bridge_conformance.fakes.codex import options, review
from bridge_conformance.fakes.codex.agent import MAX_PROMPT_CHARACTERS, PROMPT_TOO_LONG, Agent
from bridge_conformance.fakes.codex.argv import Arguments
from bridge_conformance.fakes.codex.config_keys import BadConfig, unknown_keys
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.printers import JsonPrinter, TextPrinter
from bridge_conformance.fakes.codex.settings import (
    Settings,
    Wishes,
    git_root,
    trust_project,
    with_earlier_sandbox,
)
from bridge_conformance.fakes.codex.threads import Thread, as_id, find_thread, saved_threads
from bridge_conformance.fakes.process import Exit, Process, Rejected, Signalled, Unmodelled

_UNMODELLED_FLAGS = (
    *("--oss", "--cloud", "--env", "--remote", "--remote-auth-token-env", "--worktree"),
    "--cyber-access-program",
)
_PANIC = "thread 'main' panicked: failed printing to stdout: Broken pipe (os error 32)\n"


async def run_exec(codex: Codex, arguments: Arguments) -> int:
    try:
        async with codex.process.catching(signal.SIGPIPE):
            return await _exec(codex, arguments)
    except BadConfig as error:
        raise Rejected(1, f"Error loading config.toml: {error}\n") from None
    except Signalled as signalled:
        if signalled.number == signal.SIGPIPE:
            raise Exit(101, _PANIC) from None
        raise


async def _exec(codex: Codex, arguments: Arguments) -> int:
    process, quirks = codex.process, codex.release.quirks
    if arguments.command == "review" and quirks.review_ignores_root_flags:
        root = {name: values for name, values in arguments.levels[0].items() if name == "--config"}
        arguments = replace(arguments, levels=(root, *arguments.levels[1:]))
    for flag in filter(arguments.__contains__, _UNMODELLED_FLAGS):
        raise Unmodelled(f"`codex exec {flag}`")
    if "--full-auto" in arguments:
        await process.err("warning: `--full-auto` is deprecated; use `--sandbox workspace-write` instead.\n")
    wishes = options.wishes(codex, arguments)
    settings = await _settings(codex, arguments, wishes)
    target = await _review_target(codex, arguments) if arguments.command.endswith("review") else None
    prompt = target.prompt if target else await _prompt(process, arguments)
    if not target:
        _check_schema(process, arguments.last("--output-schema"))
    in_repository = git_root(settings.cwd, quirks.takes_empty_git_folder)
    if not (in_repository or "--skip-git-repo-check" in arguments or options.BYPASS in arguments):
        raise Rejected(1, "Not inside a trusted directory and --skip-git-repo-check was not specified.\n")
    output = arguments.last("--output-last-message")
    if output and quirks.opens_output_first:
        _open_output(process, output)
    thread = _resumed_thread(codex, arguments, settings)
    if thread and thread.last_context and quirks.exec_resume_restores:
        settings = settings if "--cd" in arguments else replace(settings, cwd=Path(thread.cwd))
        settings = with_earlier_sandbox(settings, thread.last_context, wishes)
    elif not thread:
        if quirks.exec_trusts_project:
            codex.trust_if_writable(settings)
        thread = codex.start_thread(settings, "--ephemeral" in arguments, "codex_exec", "exec")
    if settings.approval != "never" and not target and "--approve-for-me" not in arguments:
        await process.err(codex.release.wording["approval_warning"])
    agent = Agent(codex, thread, settings, review=bool(target))
    printer = (JsonPrinter if "--json" in arguments else TextPrinter)(agent)
    if arguments.command == "review":
        printer.name = "review"
    await printer.opening(target.hint if target else prompt)
    if len(prompt) > MAX_PROMPT_CHARACTERS:
        raise Rejected(1, f"Error: turn/start: turn/start failed: {PROMPT_TOO_LONG} (code -32602)\n")
    if target:
        await printer.turn_started()
    for warning in _warnings(agent, wishes) if quirks.exec_shows_warnings else ():
        await printer.warning(warning)
    if not target:
        await printer.turn_started()
    return await _turn(agent, printer, prompt, output)


async def _turn(agent: Agent, printer: JsonPrinter | TextPrinter, prompt: str, output: str | None) -> int:
    process, quirks = agent.codex.process, agent.codex.release.quirks
    try:
        async with process.catching(signal.SIGINT, *[signal.SIGTERM] * quirks.sigterm_interrupts):
            failure = await agent.run(prompt, printer)
    except Signalled:
        if agent.review:
            await printer.answer(review.INTERRUPTED)
        await printer.turn_interrupted()
        await printer.closing(None)
        return 1
    answer = agent.last_message
    if failure:
        await printer.error(failure.message)
    if agent.review:
        answer = review.report(agent.last_words) if agent.last_words and not failure else review.INTERRUPTED
        await printer.answer(answer)
    if failure:
        await printer.turn_failed(failure.message)
        await printer.closing(None)
        return 1
    await printer.turn_completed()
    if output:
        await _write_output(process, output, answer)
    await printer.closing(answer)
    return 0


async def _settings(codex: Codex, arguments: Arguments, wishes: Wishes) -> Settings:
    settings = codex.resolve(wishes)
    if "--trust" in arguments and not settings.trust:
        trust_project(wishes.cwd, codex.home)
        settings = codex.resolve(wishes)
    if settings.skipped_project_config and codex.release.quirks.warns_of_untrusted_config:
        await codex.process.err("warning: Untrusted project-local configuration is disabled.\n")
    return settings


async def _prompt(process: Process, arguments: Arguments) -> str:
    given = arguments.levels[-1]
    if arguments.command == "exec resume":
        # With --last, a lone positional is the prompt.
        words = given.get("PROMPT") or ("--last" in given and given.get("SESSION_ID"))
        words = words or arguments.levels[1].get("PROMPT")
        return await _given_or_read(process, words[0] if words else None)
    prompt = given.get("PROMPT", [None])[0]
    if prompt in (None, "-") or process.stdin_is_terminal:
        return await _given_or_read(process, prompt)
    await process.err("Reading additional input from stdin...\n")
    piped = await _read_stdin(process)
    return f"{prompt}\n\n<stdin>\n{piped.removesuffix(chr(10))}\n</stdin>" if piped.strip() else str(prompt)


async def _given_or_read(process: Process, prompt: str | None) -> str:
    if prompt is None and process.stdin_is_terminal:
        raise Rejected(
            1, "No prompt provided. Either specify one as an argument or pipe the prompt into stdin.\n"
        )
    if prompt is None:
        await process.err("Reading prompt from stdin...\n")
    elif prompt != "-":
        return prompt
    piped = await _read_stdin(process)
    if not piped.strip():
        raise Rejected(1, "No prompt provided via stdin.\n")
    return piped


async def _read_stdin(process: Process) -> str:
    data = await process.read_all()
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        problem = f"input is not valid UTF-8 (invalid byte at offset {error.start})."
        advice = "Convert it to UTF-8 and retry (e.g., `iconv -f <ENC> -t UTF-8 prompt.txt`)."
        raise Rejected(1, f"Failed to read prompt from stdin: {problem} {advice}\n") from None


async def _review_target(codex: Codex, arguments: Arguments) -> review.Target:
    if "--output-schema" in arguments and codex.release.quirks.review_rejects_schema:
        advice = "Use `codex exec --output-schema` with a review prompt instead."
        raise Rejected(1, f"Error: --output-schema is not supported with `codex exec review`. {advice}\n")
    if "--uncommitted" in arguments:
        return review.uncommitted()
    if (branch := arguments.last("--base")) is not None:
        return review.against(branch)
    if (sha := arguments.last("--commit")) is not None:
        return review.commit(sha, arguments.last("--title"))
    if "PROMPT" not in arguments.levels[-1]:
        raise Rejected(
            1, "Error: Specify --uncommitted, --base, --commit, or provide custom review instructions\n"
        )
    target = review.custom(await _given_or_read(codex.process, arguments.last("PROMPT")))
    if not target.prompt:
        raise Rejected(1, "Error: Review prompt cannot be empty\n")
    return target


def _check_schema(process: Process, name: str | None) -> None:
    """The schema only goes to the service: no reply is checked against it."""
    try:
        if name:
            json.loads(Path(process.call.cwd, name).read_bytes().decode())
    except OSError as error:
        raise Rejected(1, f"Failed to read output schema file {name}: {_os_error(error)}\n") from None
    except ValueError as error:
        raise Rejected(1, f"Output schema file {name} is not valid JSON: {error}\n") from None


def _resumed_thread(codex: Codex, arguments: Arguments, settings: Settings) -> Thread | None:
    """A name that matches nothing, like `--last` with no thread here, silently starts a new one."""
    if "--last" in arguments:
        return _last_thread(codex, None if "--all" in arguments else str(settings.cwd))
    thread_id = as_id(arguments.last("SESSION_ID") or "")
    if thread_id is None:
        name = arguments.last("SESSION_ID")
        return next((t for t in saved_threads(codex.home) if t.name == name), None) if name else None
    thread = find_thread(codex.home, thread_id)
    if thread is None:
        problem = f"no rollout found for thread id {thread_id} (code -32600)"
        raise Rejected(1, f"Error: thread/resume: thread/resume failed: {problem}\n")
    return thread


def _last_thread(codex: Codex, cwd: str | None) -> Thread | None:
    threads = saved_threads(codex.home)
    reviews = [thread for thread in threads if thread.events("entered_review_mode")]
    last = next((thread for thread in threads if cwd in (None, thread.cwd)), None)
    if last is None and any(thread.meta["cwd"] == cwd for thread in reviews):
        raise Unmodelled("`resume --last` on the reviewer's own thread")
    return None if last in reviews and codex.release.quirks.last_misses_review else last


def _warnings(agent: Agent, wishes: Wishes) -> Iterator[str]:
    release = agent.codex.release
    if release.quirks.unknown_override == "warning" and (keys := [*unknown_keys(wishes.overrides, release)]):
        settings = f"{len(keys)} unrecognized configuration setting{'s' * (len(keys) > 1)}"
        ignored = "".join(f"\n  session-flags: `{key}` is ignored." for key in keys)
        yield from [f"Codex is ignoring {settings}. Check for typos or deprecated settings.{ignored}"] * 2
    model, earlier = agent.settings.model, (agent.thread.last_context or {}).get("model")
    if earlier not in (None, model):
        yield (
            f"This session was recorded with model `{earlier}` but is resuming with `{model}`. "
            f"Consider switching back to `{earlier}` as it may affect Codex performance."
        )
    yield from agent.warnings()
    if agent.review:
        yield from agent.warnings(of_reviewer=True)


def _open_output(process: Process, name: str) -> None:
    try:
        Path(process.call.cwd, name).open("a").close()
    except OSError as error:
        raise Rejected(1, f'Error: Failed to open last message file "{name}": {_os_error(error)}\n') from None


async def _write_output(process: Process, name: str, answer: str | None) -> None:
    try:
        Path(process.call.cwd, name).write_text(answer or "", encoding="utf-8", newline="")
    except OSError as error:
        await process.err(f'Failed to write last message file "{name}": {_os_error(error)}\n')
    if answer is None:
        await process.err(f"Warning: no last agent message; wrote empty content to {name}\n")


def _os_error(error: OSError) -> str:
    return f"{error.strerror} (os error {error.errno})"
