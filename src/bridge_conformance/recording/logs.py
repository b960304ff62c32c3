"""Reads a saved log of `codex exec --json` or claude's stream-json as if it had been recorded."""

import codecs
import re
from pathlib import Path

from bridge_conformance.errors import UsageError
from bridge_conformance.fakes import wire
from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.process import STDERR, STDOUT
from bridge_conformance.recording.capture import MAX_BYTES, Capture, Chunk
from bridge_conformance.shipped import Cli

_CODEX_EVENT = re.compile(r"(?:thread|turn|item)\.\w+")
_CLAUDE_EVENTS = ("system", "assistant", "result", "stream_event")
# What CI services and terminals put before each line.
_STAMP = re.compile(r"(?:\x1b\[[\d;]*m)*(?:\[?\d[\d:.TZ /+-]{6,}\]? +)?[ \t]*(?=\{\s*\"|\[\{\")")
_VERSION = re.compile(r'"claude_code_version": ?"(\d+\.\d+\.\d+)"')


def read_log(path: Path, status: int | None) -> tuple[list[Capture], bool]:
    """One capture for each run in the log, and whether the last one was cut short."""
    lines = [line.removesuffix("\r") for line in _text(path).removesuffix("\n").split("\n")]
    runs: list[list[tuple[int, str]]] = [[]]
    for line in (line for line in lines if not line.startswith("```")):
        stamp = _STAMP.match(line)
        line = line[stamp.end() :] if stamp else line
        if '"thread.started"' in line and any('"thread.started"' in earlier for _, earlier in runs[-1]):
            runs.append([])
        runs[-1].append((STDOUT if stamp else STDERR, f"{line}\n"))
    captures = [_capture(path, run) for run in runs]
    cut_short = captures[-1].status is None
    for capture in captures:
        capture.status = 1 if capture.status is None else capture.status
    if status is not None:
        captures[-1].status = status
    return captures, cut_short


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path}:1: the file is larger than the limit of {MAX_BYTES >> 20} MiB")
    # PowerShell's `>` writes UTF-16.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return text if "\n" in text else text.replace("\r", "\n")


def _capture(path: Path, lines: list[tuple[int, str]]) -> Capture:
    stdout = "".join(line for descriptor, line in lines if descriptor == STDOUT)
    records = list(wire.records_in(stdout))
    kinds = [str(record.get("type")) for record in records]
    cli: Cli
    if any(map(_CODEX_EVENT.fullmatch, kinds)):
        cli, argv = "codex", ["exec", "--json"]
        ends = [int(kind == "turn.failed") for kind in kinds if kind in ("turn.completed", "turn.failed")]
    elif any(kind in _CLAUDE_EVENTS for kind in kinds):
        cli, argv = "claude", ["-p", *_claude_format(stdout, kinds)]
        ends = [int(bool(record.get("is_error"))) for record in records if record.get("type") == "result"]
    else:
        raise UsageError(
            f"{path}:1: no line here is an event of `codex exec --json` or of claude's stream-json"
        )
    version = _VERSION.search(stdout)
    return Capture(
        Invocation(cli, argv),
        version=version[1] if version else None,
        chunks=[Chunk(n * 1e-9, descriptor, line.encode()) for n, (descriptor, line) in enumerate(lines)],
        status=ends[-1] if ends else None,
    )


def _claude_format(stdout: str, kinds: list[str]) -> list[str]:
    if stdout.startswith("[") or kinds == ["result"]:
        return ["--output-format", "json", *["--verbose"] * stdout.startswith("[")]
    return [
        "--output-format",
        "stream-json",
        "--verbose",
        *["--include-partial-messages"] * ("stream_event" in kinds),
    ]
