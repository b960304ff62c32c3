"""The `reference-bridge` command. A command imports what it alone needs, so that `ask` starts fast."""

import gc
import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Event

from . import process, turn
from .envelope import BridgeError, Envelope, failure
from .options import Parser, count, read_stdin, request_from
from .request import MODELS, workspace

SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)


def ask(parser: Parser, arguments: list[str]) -> Envelope:
    """Start a thread and return the answer."""
    parser.add_cli()
    parser.add_call_options()
    parser.add_ask_options()
    parser.add_task()
    options = parser.parse_args(arguments)
    if options.delimited or options.strict_markers:
        options.markers = (options.start_marker, options.end_marker)
        if not all(options.markers):
            parser.error("a marker cannot be empty")
    if options.prompt is None:
        options.prompt = read_stdin()
    return turn.ask(request_from(options, _cancel_on_signals()))


def resume(parser: Parser, arguments: list[str]) -> Envelope:
    """Continue a thread, by default with the model, effort, sandbox and folder of its first turn."""
    parser.add_argument("--session", required=True, metavar="ID", help="`session` from an earlier reply")
    return ask(parser, arguments)


def review(parser: Parser, arguments: list[str]) -> Envelope:
    """Get one round of review of a plan or of the diff. It succeeds only on approval."""
    from . import review, subject

    parser.add_cli()
    parser.add_call_options()
    parser.add_review_options()
    parser.add_argument("--plan", metavar="FILE", help="review this plan instead of the diff")
    parser.flag("--reset", "start a new budget of rounds")
    parser.add_argument("prompt", nargs="?", default="", metavar="FOCUS", help="what to look at most")
    options = parser.parse_args(arguments)
    chosen = subject.choose(options.plan, options.base, workspace(options.cwd))
    if options.reset:
        review.reset(chosen)
    request = request_from(options, _cancel_on_signals())
    return review.review(request, chosen, options.max_rounds, options.ratifier)


def execute(parser: Parser, arguments: list[str]) -> Envelope:
    """Have parallel workers carry out an approved, unchanged plan. It never commits."""
    from .execute import PARALLEL, execute

    parser.add_cli()
    parser.add_call_options()
    parser.add_argument("--plan", required=True, metavar="FILE", help="a plan that `review` approved")
    parser.flag("--go", "say that the workers may write")
    parser.add_argument("--parallel", type=count, default=PARALLEL, metavar="N", help="default: %(default)s")
    for tier in MODELS["codex"].tiers:
        parser.add_argument(f"--{tier}", metavar="MODEL", help=f"the model for {tier} tasks")
    options = parser.parse_args(arguments)
    tiers = {tier: model for tier in MODELS[options.cli].tiers if (model := vars(options)[tier]) is not None}
    return execute(
        request_from(options, _cancel_on_signals()), options.plan, options.go, tiers, options.parallel
    )


def doctor(parser: Parser, arguments: list[str]) -> Envelope:
    """Check the CLI's version and login, and spend one short turn on checking the model."""
    from .doctor import doctor

    parser.add_cli()
    parser.add_call_options(timeout=120)
    parser.add_argument("--min-version", metavar="V", help="default: the oldest that the bridge supports")
    options = parser.parse_args(arguments)
    return doctor(request_from(options, _cancel_on_signals()), options.min_version)


def stop_hook(parser: Parser, arguments: list[str]) -> int:
    """Be Claude Code's Stop hook: block once if the changes do not pass review."""
    from .hook import decide

    parser.add_cli()
    parser.add_call_options(timeout=240)
    parser.add_review_options()
    try:
        options = parser.parse_args(arguments)
        event = dict(json.loads(read_stdin()))
        request = request_from(options, _cancel_on_signals())
        print(json.dumps(decide(event, request, options.base, options.max_rounds, options.ratifier)))
    except (BridgeError, OSError, TypeError, ValueError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1  # never 2, with which a hook blocks, and would do so every time
    return 0


def unattended(parser: Parser, arguments: list[str]) -> Envelope:
    """Start claude in the background, with the Codex plugin off and deny rules in force."""
    from .unattended import TRANSPORT, launch

    parser.set_defaults(cli="claude")
    parser.add_call_options(timeout=120)
    parser.add_argument("--allow", action="append", default=[], metavar="RULE", help="such as 'Bash(make)'")
    parser.flag("--keep-plugin", "leave the Codex plugin as the user's settings have it")
    parser.add_argument("--transport", default=TRANSPORT, help="how to get a review; only %(default)s")
    parser.add_task()
    options = parser.parse_args(arguments)
    if options.prompt is None:
        options.prompt = read_stdin()
    request = request_from(options, _cancel_on_signals())
    return launch(request, options.allow, options.keep_plugin, options.transport)


def serve(parser: Parser, arguments: list[str]) -> int:
    """Offer ask, review, execute and doctor as MCP tools, on stdio."""
    parser.add_cli()
    parser.add_call_options()
    parser.flag("--allow-write", "let callers ask for a sandbox that writes; implies --relay-approvals")
    parser.flag("--relay-approvals", "put the CLI's requests for approval to the caller")
    options = parser.parse_args(arguments)
    gc.disable()  # the SDK's import makes many objects and no garbage; this saves a quarter of the start
    from .server import serve

    gc.freeze()
    gc.enable()
    serve(request_from(options, Event()), options.allow_write or options.relay_approvals)
    return 0


def passthrough(parser: Parser, arguments: list[str]) -> int:
    """Run claude's command of this name, or after `--cli codex` codex's; output and status are its own."""
    cli = "claude"
    if arguments[:2] in (["--cli", name] for name in MODELS):
        _, cli, *arguments = arguments
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the CLI would inherit that
    try:
        os.execvp(cli, [cli, parser.prog.split()[-1], *arguments])
    except FileNotFoundError:
        raise process.missing(cli) from None


def schema(parser: Parser, arguments: list[str]) -> int:
    """Print the JSON Schema of the envelope."""
    parser.parse_args(arguments)
    print(Path(__file__).with_name("envelope.schema.json").read_text(), end="")
    return 0


COMMANDS: dict[str, Callable[[Parser, list[str]], Envelope | int]] = {
    "ask": ask,
    "resume": resume,
    "review": review,
    "execute": execute,
    "doctor": doctor,
    "stop-hook": stop_hook,
    "unattended": unattended,
    "serve": serve,
    "mcp": passthrough,
    "plugin": passthrough,
    "schema": schema,
}


def main(argv: list[str] | None = None) -> int:
    name, *arguments = (sys.argv[1:] if argv is None else argv) or [""]
    if name in ("-h", "--help"):
        print("usage: reference-bridge COMMAND [--help] ...\n")
        print(*(f"  {name:12}{command.__doc__}" for name, command in COMMANDS.items()), sep="\n")
        return 0
    for number in SIGNALS:
        signal.signal(number, signal.default_int_handler)
    try:
        if name not in COMMANDS:
            raise BridgeError("usage", f"the command must be one of {', '.join(COMMANDS)}")
        reply = COMMANDS[name](Parser(name, COMMANDS[name].__doc__ or ""), arguments)
    except KeyboardInterrupt:
        reply = Envelope().failing("cancelled", "the call was cancelled")
    except Exception as error:  # the caller gets an envelope, whatever went wrong
        reply = failure(error)
    if isinstance(reply, int):
        return reply
    print(json.dumps(reply.to_json()))
    return 0 if reply.ok else 2 if reply.error_kind == "usage" else 1


def _cancel_on_signals() -> Event:
    """From here on a signal cancels the call, which then ends its processes and still replies."""
    cancel = Event()
    for number in SIGNALS:
        signal.signal(number, lambda *_: cancel.set())
    return cancel
