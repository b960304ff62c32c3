"""The `reference-bridge` command. A command imports what it alone needs, so that `ask` starts fast."""

import json
import signal
import sys
from collections.abc import Callable
from threading import Event

from . import turn
from .envelope import BridgeError, Envelope, failure
from .options import Parser, read_stdin, request_from

Command = Callable[[Parser, list[str]], Envelope | int]


def ask(parser: Parser, arguments: list[str]) -> Envelope:
    """Start a thread and return the answer."""
    parser.add_cli()
    parser.add_call_options()
    parser.add_ask_options()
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


COMMANDS: dict[str, Command] = {"ask": ask, "resume": resume}


def main(argv: list[str] | None = None) -> int:
    name, *arguments = (sys.argv[1:] if argv is None else argv) or [""]
    if name in ("-h", "--help"):
        print("usage: reference-bridge COMMAND [--help] ...\n")
        print(*(f"  {name:12}{command.__doc__}" for name, command in COMMANDS.items()), sep="\n")
        return 0
    try:
        if name not in COMMANDS:
            raise BridgeError("usage", f"the command must be one of {', '.join(COMMANDS)}")
        reply = COMMANDS[name](Parser(name, COMMANDS[name].__doc__ or ""), arguments)
    except (BridgeError, OSError) as error:
        reply = failure(error)
    if isinstance(reply, int):
        return reply
    print(json.dumps(reply.to_json()))
    return 0 if reply.ok else 2 if reply.error_kind == "usage" else 1


def _cancel_on_signals() -> Event:
    """From here on a signal cancels the call, which then ends its processes and still replies."""
    cancel = Event()
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: cancel.set())
    return cancel
