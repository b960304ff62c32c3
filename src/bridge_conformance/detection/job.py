"""The way in: a command line goes to a worker process, and a description comes back."""

import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePath

from msgspec import structs

from bridge_conformance.cases import Bridge
from bridge_conformance.detection.drafts import Detected, Undecided
from bridge_conformance.detection.writing import starter
from bridge_conformance.engine.launchers import fetched
from bridge_conformance.engine.worker import stream
from bridge_conformance.errors import UsageError
from bridge_conformance.planning.bridges import ensure_startable
from bridge_conformance.shipped import CLIS, Cli, choose_releases
from bridge_conformance.spec.description import PLACEHOLDERS, Description, Operation
from bridge_conformance.spec.reader import placeholders
from bridge_conformance.text import printable

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
# Words that start a program, or name its file, without saying which program it is.
_GENERIC = re.compile(
    r"python[\d.]*|node|bun|deno|tsx|npx|uvx?|tool|run|(ba|z)?sh|ruby|index|main|__main__|server|cli|dist|build|src"
    r"|bin|lib|\..*|-.*|\{.*"
)


@dataclass(frozen=True)
class _Job:
    blank: Bridge
    versions: Mapping[Cli, str]

    async def run(self) -> AsyncGenerator[Detected, None]:
        from bridge_conformance.detection.describing import describe  # only the worker needs the engine

        yield await describe(self.blank, self.versions)


def detect(words: Sequence[str], mcp: bool, wishes: Mapping[Cli, str | None]) -> Detected:
    """`wishes` are the releases to try it on; with none, or with `all`, the newest."""
    blank = _blank(words, mcp)
    bridge = fetched(Bridge(blank, Path.cwd(), ()))
    ensure_startable(bridge)
    versions = {cli: choose_releases(cli, wishes.get(cli))[-1] for cli in CLIS}
    try:
        with closing(stream(_Job(bridge, versions))) as answers:
            detected = next(answers, None)
    except Undecided as undecided:
        raise UsageError(
            f"cannot describe {blank.name}: {undecided}.\nTo describe it yourself, complete this as "
            f"bridge.yaml, then run `bridge-conformance run`:\n\n{starter(blank)}"
        ) from None
    if detected is None:
        raise RuntimeError("the worker process ended early")
    as_typed = structs.replace(detected.description, mcp=blank.mcp, command=blank.command)
    return Detected(as_typed, detected.notes)


def _blank(words: Sequence[str], mcp: bool) -> Description:
    """The launch line alone. Leading `env NAME=VALUE` words become its environment."""
    for word in words:
        try:
            placeholders(*PLACEHOLDERS).check(word)
        except ValueError as error:
            raise UsageError(f"in the command, {error}") from None
    rest, env = list(words), {}
    if len(rest) > 1 and PurePath(rest[0]).name == "env" and _ASSIGNMENT.fullmatch(rest[1]):
        del rest[0]
    while rest and (assignment := _ASSIGNMENT.fullmatch(rest[0])):
        env[assignment[1]] = assignment[2]
        del rest[0]
    if not rest or not rest[0]:
        raise UsageError("give the bridge's command after --, such as: --mcp -- npx -y my-bridge")
    launch = tuple(rest)
    return Description(
        name=_name(launch),
        cli=CLIS[:1],
        mcp=launch if mcp else None,
        command=None if mcp else launch,
        env=env,
        operations={"ask": Operation()},
    )


def _name(launch: Sequence[str]) -> str:
    """Of the package, script or folder."""
    for word in launch[bool(_GENERIC.fullmatch(PurePath(launch[0]).name)) :]:
        for part in reversed(PurePath(word).parts if not word.startswith("-") else ()):
            name = re.sub(r"(?<=.)(@|==).*|\.(py|[cm]?[jt]s|sh|rb|git)$", "", part)
            if not _GENERIC.fullmatch(name) and re.fullmatch(r"[\w.-]*[A-Za-z][\w.-]*", name):
                return name
    return printable(Path.cwd().name).replace("\n", " ").replace("\t", " ") or "bridge"
