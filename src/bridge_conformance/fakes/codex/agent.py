"""Plays one turn as codex's core does, and tells a surface what happens."""

import uuid
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from msgspec import structs

from bridge_conformance.fakes.codex.failures import Failure, failure_of
from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.release import Model
from bridge_conformance.fakes.codex.settings import Settings
from bridge_conformance.fakes.codex.threads import Thread, new_id, usage
from bridge_conformance.fakes.codex.tools import ESCALATION_REASON, Command, Patch
from bridge_conformance.fakes.play import Play
from bridge_conformance.fakes.process import Unmodelled
from bridge_conformance.fakes.records import Turn
from bridge_conformance.spec.scenario import Step

MAX_PROMPT_CHARACTERS = 2**20
PROMPT_TOO_LONG = f"Input exceeds the maximum length of {MAX_PROMPT_CHARACTERS} characters."
_ACCESS = {sandbox: access for access, sandbox in SANDBOXES.items()}
_RETRIES = 5
_FALLBACK_WINDOW = 258400

Decision = Literal["approved", "declined", "unreadable", "aborted"]


class Aborted(Exception):
    """The caller answered a request for approval by ending the turn."""


class Surface(Protocol):
    """How a turn is shown to the caller."""

    name: str
    duplex: bool
    structured: bool

    async def message(self, text: str) -> None: ...
    async def reasoning(self, text: str) -> None: ...
    async def tool(self, tool: Command | Patch) -> None:
        """Called when it starts, and again with its final status. A command starts only once approved."""

    async def decide(self, tool: Command | Patch, turn: Turn) -> Decision: ...
    async def token_count(self) -> None: ...
    async def diff(self, text: str) -> None: ...
    async def retry(self, notice: str, failure: Failure) -> None: ...
    async def event(self, event: dict[str, Any]) -> None: ...
    async def request(self, method: str, turn: Turn) -> None:
        """Wait for the caller's reply, whatever it is."""


@dataclass
class Agent:
    codex: Codex
    thread: Thread
    settings: Settings
    review: bool = False
    id: str = field(default_factory=new_id)
    last_message: str | None = None
    last_words: str | None = None  # the last message since a tool call that is not blank
    _stream: Literal["closed", "open", "has content"] = "closed"  # of the current response
    _retries: int = 0  # of the current request
    _patches: dict[str, str] = field(default_factory=dict)

    @property
    def model(self) -> str:
        return str((self.review and self.settings.config.get("review_model")) or self.settings.model)

    @property
    def context_window(self) -> int:
        return self._known_model.window if self._known_model else _FALLBACK_WINDOW

    def warnings(self, *, of_reviewer: bool = False) -> list[str]:
        """Said before the turn starts."""
        model = self.model if of_reviewer else self.settings.model
        unknown = (
            f"Model metadata for `{model}` not found. "
            "Defaulting to fallback metadata; this can degrade performance and cause issues."
        )
        return [] if model in self.codex.release.models else [unknown]

    async def run(self, prompt: str, surface: Surface) -> Failure | None:
        self._surface = surface
        self._play: Play = self.codex.stage.begin(self._record(prompt))
        self.thread.note_turn(self.id, self.settings)
        if self.review:
            self.thread.note("entered_review_mode")
        self.thread.note("user_message", message=prompt)
        try:
            failure = await self._take_steps()
        finally:
            self._play.end()
        self.thread.note("task_complete", turn_id=self.id, last_agent_message=self.last_words)
        return failure

    async def interrupted(self) -> None:
        """Tidy up after `run` was cancelled or aborted."""
        self.thread.note("turn_aborted", turn_id=self.id)
        if self._stream != "closed" and not self.codex.release.quirks.counts_tokens_early:
            await self._count()

    @property
    def _known_model(self) -> Model | None:
        return self.codex.release.models.get(self.model)

    @property
    def _policy(self) -> str:
        return "never" if self.review else self.settings.approval

    def _record(self, prompt: str) -> Turn:
        settings, known = self.settings, self._known_model
        drops_effort = known is None and self.codex.release.quirks.unknown_model_drops_effort
        return Turn(
            call=self.codex.process.call,
            surface=self._surface.name,
            prompt=prompt,
            model=self.model,
            effort=None if drops_effort else settings.effort or (known.effort if known else None),
            sandbox=settings.sandbox,
            access=_ACCESS[settings.sandbox],
            cwd=str(settings.cwd),
            thread=self.thread.id,
            resumed=self.thread.last_context is not None,
            review=self.review,
            duplex=self._surface.duplex,
            structured=self._surface.structured,
            settings={"approval_policy": self._policy},
        )

    async def _take_steps(self) -> Failure | None:
        variable = self.settings.provider_config.get("env_key")
        if variable and not self.codex.process.call.env.get(variable):
            return Failure(f"Missing environment variable: `{variable}`.")
        await self._request()
        async for step in self._play.steps(self.codex.process):
            if step.http or step.cut:
                if failure := await self._fail(step):
                    return failure
            else:
                await self._take(step)
            await self._request()
        await self._complete_response()
        await self._close_response(last=True)
        return None

    async def _request(self) -> None:
        """Open a response, unless the next thing to happen is an error status."""
        ahead = (step for step in self._play.turn.script[self._play.turn.played :] if step.wait is None)
        if not getattr(next(ahead, None), "http", None):
            await self._open_response()

    async def _open_response(self) -> None:
        if self._stream == "closed":
            self._stream = "open"
            if self.codex.release.quirks.counts_tokens_early:
                await self._count()

    async def _complete_response(self) -> None:
        """The service has sent all; a tool call in it is yet to run."""
        if not self.review:
            totals = {"total_token_usage": usage(self.thread.responses + 1), "last_token_usage": usage(1)}
            self.thread.note("token_count", info=totals)
        self._retries = 0
        if self.codex.release.quirks.counts_tokens_early:
            await self._count()

    async def _close_response(self, *, last: bool = False) -> None:
        quirks = self.codex.release.quirks
        self._stream = "closed"
        if not quirks.counts_tokens_early:
            await self._count()
        if self._patches and (last or quirks.repeats_diff):
            await self._show_diff()

    async def _count(self) -> None:
        if not self.review:
            await self._surface.token_count()

    async def _show_diff(self) -> None:
        await self._surface.diff("".join(diff for _, diff in sorted(self._patches.items())))

    async def _take(self, step: Step) -> None:
        if step.event is not None:
            await self._surface.event(step.event)
        elif step.request is not None:
            await self._surface.request(step.request, self._play.turn)
        elif step.run is not None or step.write is not None:
            self.last_words = None  # a preamble is no answer
            await self._complete_response()
            await (self._run(step) if step.write is None else self._write(step))
            await self._close_response()
        elif step.think is not None:
            self._stream = "has content"
            await self._surface.reasoning(step.think)
        elif not step.empty:
            self._stream = "has content"
            self.last_message = step.say or step.interim or ""
            self.last_words = self.last_message if self.last_message.strip() else self.last_words
            self.thread.note("agent_message", message=self.last_message)
            await self._surface.message(self.last_message)

    async def _fail(self, step: Step) -> Failure | None:
        """Announce each retry at once, where the release would wait between them."""
        if step.http and self._stream == "has content":
            await self._complete_response()
            await self._close_response()
        provider = self.settings.provider_config
        failure = failure_of(step, self.codex.release, provider.get("base_url", "https://api.openai.com/v1"))
        limit = provider.get("stream_max_retries", _RETRIES)
        for _ in range(step.times or limit + 1):
            if step.cut:
                await self._open_response()
                await self._close_response()
            elif (step.http, step.code) == (429, "usage_limit_reached"):
                await self._count()
            if not failure.retried or self._retries >= limit:
                return failure
            self._retries += 1
            await self._surface.retry(f"Reconnecting... {self._retries}/{limit}", failure)
        return None

    def _call_id(self) -> str:
        scripted = self._known_model and self._known_model.scripts_tools
        return f"exec-{uuid.uuid4()}" if scripted else f"call_{uuid.uuid4().hex}"

    async def _run(self, step: Step) -> None:
        command = Command(
            self._call_id(), step.run or "", reason=ESCALATION_REASON if step.escalate else None
        )
        wording = self.codex.release.wording
        if step.escalate and self._policy != "on-request":
            policy = self._policy.replace("untrusted", "unless-trusted").title().replace("-", "")
            return await self._log_refusal(wording["escalation_forbidden"].format(policy=policy))
        escalates = step.escalate and self.settings.sandbox != "danger-full-access"
        if (escalates or self._policy == "untrusted") and (refusal := await self._refusal(command)):
            return await self._log_refusal(
                wording["command_refused"].format(line=command.line, reason=refusal)
            )
        await self._surface.tool(command)
        command.output, command.exit = step.output or "", step.exit or 0
        command.status = "failed" if command.exit else "completed"
        return await self._surface.tool(command)

    async def _write(self, step: Step) -> None:
        text = step.text.removesuffix("\n") + "\n" if step.text else ""
        asks = self.settings.sandbox == "read-only" or self._policy == "untrusted"
        patch = Patch(self._call_id(), self.settings.cwd / str(step.write), text, asks=asks)
        if asks and self._policy == "never":
            reason = "writing is blocked by read-only sandbox; rejected by user approval settings"
            return await self._log_refusal(f"patch rejected: {reason}")
        before = patch.path.read_text(errors="replace") if patch.path.is_file() else None
        await self._surface.tool(patch)
        if asks and (refusal := await self._refusal(patch)):
            patch.status, patch.refusal = "declined", refusal.replace("rejected", "patch rejected")
            await self._log_refusal(patch.refusal)
        else:
            patch.status = "completed" if self._play.write(structs.replace(step, text=text)) else "failed"
        await self._surface.tool(patch)
        if patch.status == "completed" and (diff := patch.diff(self.settings.cwd, before)):
            self._patches[str(patch.path)] = diff
            await self._show_diff()
        return None

    async def _refusal(self, tool: Command | Patch) -> str | None:
        """Ask for approval; None if it is given."""
        if self.settings.config.get("approvals_reviewer", "user") != "user":
            raise Unmodelled("the automatic review of a request for approval")
        decision = await self._surface.decide(tool, self._play.turn)
        if decision == "aborted":
            raise Aborted
        unreadable = self.codex.release.wording["approval_failed"]
        return {"approved": None, "declined": "rejected by user", "unreadable": unreadable}[decision]

    async def _log_refusal(self, reason: str) -> None:
        await self.codex.log_error("codex_core::tools::router", reason, key="error")
