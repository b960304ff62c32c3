"""Plays one turn as codex's core does, and tells a surface what happens."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from msgspec import structs

from bridge_conformance.fakes.codex.failures import Failure, failure_of
from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.codex.release import Release
from bridge_conformance.fakes.codex.settings import Settings
from bridge_conformance.fakes.codex.threads import Thread, new_id, timestamp, usage
from bridge_conformance.fakes.play import Play
from bridge_conformance.fakes.process import Process
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.stage import Stage
from bridge_conformance.spec.scenario import Step

MAX_PROMPT_CHARACTERS = 2**20
_ACCESS = {sandbox: access for access, sandbox in SANDBOXES.items()}
_RETRIES = 5

Status = Literal["in_progress", "completed", "failed", "declined"]


@dataclass(frozen=True)
class Codex:
    """One process of the fake."""

    process: Process
    stage: Stage
    release: Release
    home: Path

    async def log_error(self, source: str, text: str) -> None:
        await self.process.err(f"{timestamp('microseconds')} ERROR {source}: {text}\n")


@dataclass
class Command:
    script: str
    id: str = field(default_factory=lambda: f"call_{new_id().replace('-', '')}")
    status: Status = "in_progress"
    output: str = ""
    exit: int | None = None

    @property
    def line(self) -> str:
        return f"/bin/bash -lc {_quoted(self.script)}"


@dataclass
class Patch:
    path: Path
    text: str
    id: str = field(default_factory=lambda: f"call_{new_id().replace('-', '')}")
    status: Status = "in_progress"

    def diff(self, cwd: Path) -> str:
        name, data, lines = (
            self.path.relative_to(cwd),
            self.text.encode(),
            self.text.splitlines(keepends=True),
        )
        blob = hashlib.sha1(b"blob %d\0%s" % (len(data), data), usedforsecurity=False).hexdigest()
        head = f"diff --git a/{name} b/{name}\nnew file mode 100644\nindex {'0' * 40}..{blob}\n"
        span = "1" if len(lines) == 1 else f"1,{len(lines)}"
        return f"{head}--- /dev/null\n+++ b/{name}\n@@ -0,0 +{span} @@\n" + "".join(f"+{x}" for x in lines)


class Surface(Protocol):
    """How a turn is shown to the caller."""

    name: str
    duplex: bool
    structured: bool

    async def warning(self, text: str) -> None: ...
    async def message(self, text: str) -> None: ...
    async def reasoning(self, text: str) -> None: ...
    async def tool(self, tool: Command | Patch) -> None:
        """Called when it starts, and again with its final status."""

    async def approves(self, tool: Command | Patch, turn: Turn) -> bool: ...
    async def response_ended(self) -> None: ...
    async def retry(self, notice: str, failure: Failure) -> None: ...
    async def event(self, event: dict[str, Any]) -> None: ...


@dataclass
class Agent:
    codex: Codex
    surface: Surface
    thread: Thread
    settings: Settings
    review: bool = False
    id: str = field(default_factory=new_id)
    last_message: str | None = None
    _streaming: bool = False  # the current response has content
    _retries: int = 0  # of the current request

    def warnings(self) -> list[str]:
        """What codex says about the model before the turn starts."""
        model, earlier = self.settings.model, (self.thread.last_context or {}).get("model")
        changed = (
            f"This session was recorded with model `{earlier}` but is resuming with `{model}`. "
            f"Consider switching back to `{earlier}` as it may affect Codex performance."
        )
        unknown = (
            f"Model metadata for `{model}` not found. "
            "Defaulting to fallback metadata; this can degrade performance and cause issues."
        )
        due = {changed: earlier not in (None, model), unknown: model not in self.codex.release.models}
        return [text for text in due if due[text] and self.codex.release.quirks.warns_of_models]

    async def run(self, prompt: str) -> Failure | None:
        play = self.codex.stage.begin(self._record(prompt))
        self.thread.note_turn(self.id, self.settings)
        self.thread.note("user_message", message=prompt)
        try:
            name = self.settings.provider_config.get("env_key")
            if name and not self.codex.process.call.env.get(name):
                return Failure(f"Missing environment variable: `{name}`.")
            async for step in play.steps(self.codex.process):
                if failure := await self._take(step, play):
                    return failure
            await self._end_response()
            self.thread.note("task_complete", turn_id=self.id, last_agent_message=self.last_message)
            return None
        finally:
            play.end()

    def _record(self, prompt: str) -> Turn:
        settings = self.settings
        model = settings.config.get("review_model", settings.model) if self.review else settings.model
        known = self.codex.release.models.get(model)
        return Turn(
            call=self.codex.process.call,
            surface=self.surface.name,
            prompt=prompt,
            model=model,
            effort=settings.effort or (known.effort if known else None),
            sandbox=settings.sandbox,
            access=_ACCESS[settings.sandbox],
            cwd=str(settings.cwd),
            thread=self.thread.id,
            resumed=self.thread.last_context is not None,
            review=self.review,
            duplex=self.surface.duplex,
            structured=self.surface.structured,
            settings={"approval_policy": self._policy},
        )

    @property
    def _policy(self) -> str:
        return "never" if self.review else self.settings.approval

    async def _take(self, step: Step, play: Play) -> Failure | None:
        if step.http or step.cut:
            return await self._fail(step)
        if step.event is not None:
            await self.surface.event(step.event)
        elif step.think is not None:
            self._streaming = True
            await self.surface.reasoning(step.think)
        elif step.run is not None:
            await self._run(step, play)
            await self._end_response()
        elif step.write is not None:
            await self._write(step, play)
            await self._end_response()
        elif not step.empty:
            self._streaming = True
            self.last_message = step.say or step.interim or ""
            if not self.review:
                self.thread.note("agent_message", message=self.last_message)
                await self.surface.message(self.last_message)
        return None

    async def _end_response(self) -> None:
        self._streaming, self._retries = False, 0
        if not self.review:
            totals = {"total_token_usage": usage(self.thread.responses + 1), "last_token_usage": usage(1)}
            self.thread.note("token_count", info=totals)
            await self.surface.response_ended()

    async def _fail(self, step: Step) -> Failure | None:
        """Announce each retry at once, where the release would wait between them."""
        if step.http and self._streaming:
            await self._end_response()
        self._streaming = False
        provider = self.settings.provider_config
        failure = failure_of(step, self.codex.release, provider.get("base_url", "https://api.openai.com/v1"))
        limit = provider.get("stream_max_retries", _RETRIES)
        for _ in range(step.times or limit + 1):
            if not failure.retried or self._retries >= limit:
                return failure
            self._retries += 1
            await self.surface.retry(f"Reconnecting... {self._retries}/{limit}", failure)
        return None

    async def _run(self, step: Step, play: Play) -> None:
        command = Command(step.run or "")
        escalates = step.escalate and self.settings.sandbox != "danger-full-access"
        if step.escalate and self._policy != "on-request":
            await self._refuse(f"approval policy is {self._policy}; reject command")
            return
        await self.surface.tool(command)
        if (escalates or self._policy == "untrusted") and not await self.surface.approves(command, play.turn):
            command.status = "declined"
        else:
            command.output, command.exit = step.output or "", step.exit or 0
            command.status = "failed" if command.exit else "completed"
        await self.surface.tool(command)

    async def _write(self, step: Step, play: Play) -> None:
        text = step.text.removesuffix("\n") + "\n" if step.text else ""
        patch = Patch(self.settings.cwd / str(step.write), text)
        asks = self.settings.sandbox == "read-only" or self._policy == "untrusted"
        if asks and self._policy == "never":
            await self._refuse(
                "patch rejected: writing is blocked by read-only sandbox; rejected by user approval settings"
            )
            return
        await self.surface.tool(patch)
        if asks and not await self.surface.approves(patch, play.turn):
            patch.status = "declined"
        else:
            patch.status = "completed" if play.write(structs.replace(step, text=text)) else "failed"
        await self.surface.tool(patch)

    async def _refuse(self, reason: str) -> None:
        """A tool call that codex turns down by itself leaves no item, only a log line."""
        await self.codex.log_error("codex_core::tools::router", f"error={reason}")


def _quoted(script: str) -> str:
    if re.fullmatch(r"[\w+./:@\]-]+", script, re.ASCII):
        return script
    if not re.search(r"['\\^]", script):
        return f"'{script}'"
    return '"' + re.sub(r'(["\\])', r"\\\1", script) + '"'
