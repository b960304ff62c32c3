"""The plugin's options, as the user gave them. Every pytest run loads this file."""

from typing import Any

import pytest

# Each is an option `--bridge-NAME` and an ini key `bridge_NAME`. One with no metavar is a flag.
OPTIONS = {
    "strict": (None, "let a `should` fail too"),
    "codex_version": ("V|all", "the codex release to play (default: the description's, or the newest)"),
    "claude_version": ("V|all", "the claude release to play (default: the description's, or the newest)"),
    "real": (None, "use the released CLIs on PATH, behind a loopback model server"),
    "baseline": ("F", "the file of known failures (default: the description's)"),
    "update_baseline": (None, "write this run's failures to the baseline"),
    "shard": ("I/N", "run one part of N"),
    "jobs": ("N", "run at most N cases at once"),
    "keep": (None, "keep each case's scratch folder"),
    "json": ("F", "write the results as JSON"),
    "junit": ("F", "write the results as JUnit XML, without the project's other tests"),
    "markdown": ("F", "write the results as Markdown"),
    "html": ("F", "write the results as one HTML page"),
}


def option(config: pytest.Config, name: str) -> Any:
    """From the command line, or else from the ini file; None if it is in neither."""
    return config.getoption(f"bridge_{name}") or config.getini(f"bridge_{name}") or None
