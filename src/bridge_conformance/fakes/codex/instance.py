"""One process of the fake, with all that its parts need to know."""

import os
import platform
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bridge_conformance.fakes.codex.config_keys import BadConfig
from bridge_conformance.fakes.codex.release import Release
from bridge_conformance.fakes.codex.settings import Settings, Wishes, resolve, trust_project
from bridge_conformance.fakes.codex.threads import Thread, timestamp
from bridge_conformance.fakes.process import Process
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.spec.placeholders import fill

_LOG_LINE = "{time} ERROR {source}: {key}{text}\n"
_COLOURED_LOG_LINE = (
    "\x1b[2m{time}\x1b[0m \x1b[31mERROR\x1b[0m \x1b[2m{source}\x1b[0m\x1b[2m:\x1b[0m {key}{text}\n"
)


@dataclass(frozen=True)
class Codex:
    process: Process
    stage: Stage
    release: Release
    home: Path
    is_server: bool = False

    def resolve(self, wishes: Wishes) -> Settings:
        return resolve(wishes, self.home, self.release)

    def folder(self, name: str | None) -> Path:
        return Path(os.path.normpath(Path(self.process.call.cwd, name or "")))

    def filled(self, shape: str, settings: Settings) -> Any:
        """A shape that is whole but for two paths; None if this release has no such thing."""
        return fill(self.release.shapes.get(shape), {"home": str(self.home), "cwd": str(settings.cwd)})

    def sandbox_policy(self, settings: Settings) -> dict[str, Any]:
        policy = dict(self.filled(f"sandbox {settings.sandbox}", settings))
        if settings.sandbox == "workspace-write":
            given = {camel(key): value for key, value in settings.workspace_write.items()}
            given["writableRoots"] = [*given.get("writableRoots", ()), *policy["writableRoots"]]
            policy |= {key: value for key, value in given.items() if key in policy}
        return policy

    def trust_if_writable(self, settings: Settings) -> None:
        if not settings.trust and settings.sandbox != "read-only":
            trust_project(settings.cwd, self.home)

    def start_thread(self, settings: Settings, ephemeral: bool, originator: str, source: str) -> Thread:
        if not settings.model and self.release.quirks.rejects_empty_model:
            raise BadConfig("No models are available. Set `model` explicitly or check your model catalog.")
        about = {"originator": originator, "cli_version": self.release.version, "source": source}
        return Thread.start(None if ephemeral else self.home, settings, **about)

    def user_agent(self, originator: str, client: str, client_version: str) -> str:
        system = f"{platform.system()}; {platform.machine()}"
        return f"{originator}/{self.release.version} ({system}) unknown ({client}; {client_version})"

    async def log_error(self, source: str, text: str, key: str = "") -> None:
        """The servers colour their log, even on a pipe."""
        if key:
            key = f"\x1b[3m{key}\x1b[0m\x1b[2m=\x1b[0m" if self.is_server else f"{key}="
        line = _COLOURED_LOG_LINE if self.is_server else _LOG_LINE
        await self.process.err(line.format(time=timestamp("microseconds"), source=source, key=key, text=text))


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))
