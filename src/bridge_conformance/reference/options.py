"""The command line's options, in groups that commands share."""

import argparse
import sys
from threading import Event
from typing import NoReturn

from .envelope import BridgeError
from .request import DEFAULT_TIMEOUT, MARKERS, MAX_PROMPT, MODELS, SANDBOXES, Request


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str) -> None:
        super().__init__(f"reference-bridge {command}", description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise BridgeError("usage", f"{message}; see `{self.prog} --help`")

    def flag(self, name: str, help: str) -> None:
        self.add_argument(name, action="store_true", help=help)

    def add_cli(self) -> None:
        self.add_argument("--cli", choices=list(MODELS), default="codex", help="default: %(default)s")

    def add_call_options(self, timeout: float = DEFAULT_TIMEOUT) -> None:
        """For every command that starts a CLI."""
        add = self.add_argument
        add("--model", help="default: the bridge's own choice, never the one in the user's config")
        self.flag("--user-model", "without --model, leave the model to the user's config")
        add("--effort", help="reasoning effort, such as low or high")
        add("--cwd", metavar="DIR", help="the workspace; default: the current folder")
        add("--timeout", type=seconds, default=timeout, metavar="SECONDS", help="default: %(default)g a turn")
        add("--backend", choices=["exec", "app-server"], default="exec", help="app-server is codex's alone")
        self.flag("--withhold-api-key", "keep API keys from the CLI, so that it uses its login")
        self.flag("--clean-env", "pass the CLI only the variables that it needs")
        add("--pass-env", action="append", default=[], metavar="NAME", help="with --clean-env, pass this too")

    def add_ask_options(self) -> None:
        add = self.add_argument
        self.flag("--all-messages", "return every event of the turn in `messages`")
        self.flag("--delimited", "ask for the answer between markers, and return only that")
        self.flag("--strict-markers", "as --delimited, but fail when a marker is missing")
        add("--start-marker", default=MARKERS[0], metavar="TEXT", help="default: %(default)s")
        add("--end-marker", default=MARKERS[1], metavar="TEXT", help="default: %(default)s")

    def add_review_options(self) -> None:
        add = self.add_argument
        add("--base", default="HEAD", metavar="REF", help="review all changes since REF; default: HEAD")
        add("--max-rounds", type=count, metavar="N", help="default: by the risk of what is reviewed")
        add("--ratifier", metavar="MODEL", help="the second model, for risky approvals")

    def add_task(self) -> None:
        self.add_argument("--sandbox", choices=SANDBOXES, help="default: read-only")
        self.add_argument("prompt", nargs="?", metavar="PROMPT", help="default: stdin; put -- before it")


def seconds(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ValueError(text)
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def request_from(options: argparse.Namespace, cancel: Event) -> Request:
    """Options are named after the fields that they set."""
    given = {name: value for name, value in vars(options).items() if name in Request._fields}
    return Request(cancel=cancel, **given)


def read_stdin() -> str:
    sys.stdin.reconfigure(encoding="utf-8", errors="strict", newline="")  # type: ignore[union-attr]
    try:
        return sys.stdin.read(MAX_PROMPT + 1)
    except UnicodeError as error:
        raise BridgeError("usage", f"stdin is not UTF-8: {error}") from error
