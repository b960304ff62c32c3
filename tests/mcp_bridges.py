"""Writes MCP bridges of a few lines."""

import shutil
import sys
import textwrap
from pathlib import Path

LAUNCH = [sys.executable, "-S", "my-bridge.py"]


def write_server(folder, tools):
    shutil.copy(Path(__file__).with_name("tiny_mcp.py"), folder)
    (folder / LAUNCH[-1]).write_text(f"from tiny_mcp import *\n{textwrap.dedent(tools)}\nserve()\n")
    return LAUNCH
