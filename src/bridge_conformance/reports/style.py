"""How the terminal shows text: in colour, wrapped, and never as a control sequence."""

import os
import shutil
import textwrap
from typing import Any

import click

from bridge_conformance.reports.wording import LABELS
from bridge_conformance.results import Verdict
from bridge_conformance.text import printable

_COLOURS = {"pass": "green", "fail": "red", "not-applicable": "bright_black", "error": "magenta"}
_MAX_WIDTH = 110
_INDENT = " " * 12
_TO_BE_COPIED = ("Rerun", "$CASE", "Install", "File")


def label(verdict: Verdict, pad: int = 0) -> str:
    return _styled(LABELS[verdict], fg=_COLOURS.get(verdict, "yellow")) + " " * (pad - len(LABELS[verdict]))


def heading(text: str) -> str:
    return _styled(printable(text), bold=True)


def field(name: str, text: str) -> str:
    """A name, and text in a column beside it."""
    lines = printable(text).splitlines()
    if name not in _TO_BE_COPIED:
        width = max(60, min(_MAX_WIDTH, shutil.get_terminal_size((_MAX_WIDTH, 0)).columns)) - len(_INDENT)
        wrapper = textwrap.TextWrapper(
            width, subsequent_indent="  " * (name == "CLI"), break_on_hyphens=False
        )
        lines = [part for line in lines for part in wrapper.wrap(line)]
    return f"  {_styled(name.ljust(len(_INDENT) - 2), dim=True)}" + f"\n{_INDENT}".join(lines)


def _styled(text: str, **style: Any) -> str:
    return text if os.environ.get("NO_COLOR") else click.style(text, **style)
