"""Tells the private words of a command line from the others. A word that is not known is private."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bridge_conformance.fakes.invocation import CLAUDE_COMMANDS, CODEX_COMMANDS, Invocation

_OPTION = re.compile(r"--?[A-Za-z][\w-]*(?:=|\Z)")
_TAKES_PUBLIC_VALUE = re.compile(
    r"-[msaCoir]|--(?:(?:fallback-)?model|sandbox|ask-for-approval|profile|cd|add-dir|color|base|commit|image"
    r"|enable|disable|output-last-message|output-schema|(?:in|out)put-format|permission-mode|effort|resume"
    r"|permission-prompt-tool|session-id|max-turns|max-budget-usd|setting-sources|listen|[\w-]*[tT]ools)"
)
_TAKES_PRIVATE_VALUE = re.compile(r"-c|--[\w-]*(?:prompt|config|settings|agents?|schema|title|name|env|key)")
_PUBLIC_CONFIG = re.compile(r"(?:model|model_reasoning_\w+|review_model|sandbox_\w+|approval\w+)=")
_PUBLIC_WORDS = {*CODEX_COMMANDS, *CLAUDE_COMMANDS, "resume", "login", "logout", "status", "list", "-", ""}
_ID_OR_PATH = re.compile(r"[0-9a-f-]{36}|(?:/[\w.-]+){2,}/?")


class Word(NamedTuple):
    role: Literal["public", "prompt", "private"]
    text: str
    prefix: str = ""  # such as `--model=`, which is public whatever follows


def classified(invocation: Invocation) -> Iterator[Word]:
    option, escaped = "", False
    for word in invocation.argv:
        named = None if escaped else _OPTION.match(word)
        if word == "--" and not escaped:
            escaped = True
            yield Word("public", word)
        elif named and named[0].endswith("="):
            yield _value(invocation, named[0][:-1], word[named.end() :], named[0]) or Word(
                "private", word[named.end() :], named[0]
            )
        elif named:
            yield Word("public", word)
        elif value := _value(invocation, option, word, ""):
            yield value
        else:
            yield Word("public" if word in _PUBLIC_WORDS or _ID_OR_PATH.fullmatch(word) else "prompt", word)
        option = word if named else ""


def _value(invocation: Invocation, option: str, text: str, prefix: str) -> Word | None:
    """None if the option is not known to take a value."""
    is_codex = invocation.cli == "codex"
    if _TAKES_PUBLIC_VALUE.fullmatch(option) or (is_codex and option == "-p"):
        return Word("private" if " " in text and option in ("-r", "--resume") else "public", text, prefix)
    if _TAKES_PRIVATE_VALUE.fullmatch(option) and (is_codex or option != "-c"):
        key = re.match(r"[\w.-]+=|", text)
        assert key
        return Word("public" if _PUBLIC_CONFIG.match(text) else "private", text[key.end() :], prefix + key[0])
    return None


def reads_stdin(invocation: Invocation) -> bool:
    """Whether the CLI takes all of its stdin. Where it does not, that may be the bridge's own."""
    if invocation.duplex or invocation.cli == "claude" or "-" in invocation.argv:
        return True
    has_prompt = any(word.role == "prompt" for word in classified(invocation))
    return not (invocation.has("review") or (invocation.has("resume") and has_prompt))
