"""How the terminal shows text: in colour, wrapped, and never as a control sequence."""

import shutil
import textwrap

import click

from bridge_conformance.results import Verdict
from bridge_conformance.text import printable

_LABELS: dict[Verdict, tuple[str, str]] = {
    "pass": ("ok", "green"),
    "fail": ("FAIL", "red"),
    "known": ("known", "yellow"),
    "not-applicable": ("-", "bright_black"),
    "untested": ("untested", "yellow"),
    "error": ("ERROR", "magenta"),
}
_MAX_WIDTH = 120


def width() -> int:
    return max(60, min(_MAX_WIDTH, shutil.get_terminal_size((_MAX_WIDTH, 0)).columns))


def label(verdict: Verdict, pad: int = 0) -> str:
    word, colour = _LABELS[verdict]
    return click.style(word, fg=colour) + " " * (pad - len(word))


def heading(text: str) -> str:
    return click.style(printable(text), bold=True)


def field(name: str, *paragraphs: str, wrap: bool = True) -> str:
    """A name, and text in a column beside it."""
    indent = " " * 12
    lines = [line for paragraph in paragraphs for line in printable(paragraph).splitlines()]
    if wrap:
        wrapper = textwrap.TextWrapper(width() - len(indent), break_on_hyphens=False, break_long_words=False)
        lines = [part for line in lines for part in wrapper.wrap(line)]
    return f"  {click.style(name.ljust(len(indent) - 2), dim=True)}" + f"\n{indent}".join(lines)
