"""The app-server's requests about threads and turns."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bridge_conformance.fakes.codex import review
from bridge_conformance.fakes.codex.agent import MAX_PROMPT_CHARACTERS, PROMPT_TOO_LONG, Agent
from bridge_conformance.fakes.codex.app_server import requests
from bridge_conformance.fakes.codex.app_server.turn import ServedTurn
from bridge_conformance.fakes.codex.app_server.wire import Wire
from bridge_conformance.fakes.codex.config_keys import Table
from bridge_conformance.fakes.codex.home import SANDBOXES
from bridge_conformance.fakes.codex.rpc import Json, Misshapen, Refused, check_variant
from bridge_conformance.fakes.codex.settings import Settings, Wishes, merged, nested, with_earlier_sandbox
from bridge_conformance.fakes.codex.threads import Thread, as_id, find_thread, saved_threads
from bridge_conformance.fakes.process import Unmodelled

Respond = Callable[[Json], Awaitable[None]]


@dataclass
class Loaded:
    thread: Thread
    settings: Settings
    turn: ServedTurn | None = None

    @property
    def running(self) -> ServedTurn | None:
        return self.turn if self.turn and not self.turn.ended else None


@dataclass
class Threads:
    """Each method responds by itself, since notifications come both before and after a response."""

    wire: Wire
    overrides: Table
    client: str = ""
    loaded: dict[str, Loaded] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.codex = self.wire.codex

    async def start(self, params: requests.ThreadStart, respond: Respond) -> None:
        settings = self.codex.resolve(self._wishes(params))
        if params.cwd is not None:
            self.codex.trust_if_writable(settings)
        thread = self.codex.start_thread(settings, bool(params.ephemeral), self.client, "vscode")
        self.loaded[thread.id] = Loaded(thread, settings)
        shown = self.wire.thread(thread, "idle", settings)
        await respond(self.wire.opened("thread/start", shown, settings))
        await self.wire.notify("thread/started", thread=shown)

    async def resume(self, params: requests.ThreadResume, respond: Respond) -> None:
        """A thread that is already loaded keeps its options, whatever the request says."""
        wishes, thread = self._wishes(params), self._saved(params.thread_id)
        if thread.id not in self.loaded:
            self.loaded[thread.id] = Loaded(thread, self._resumed_settings(thread, params, wishes))
            await self.wire.status(thread, "idle")
        loaded = self.loaded[thread.id]
        shown = self._shown(loaded.thread, turns=not params.exclude_turns)
        await respond(self.wire.opened("thread/resume", shown, loaded.settings))
        window = Agent(self.codex, thread, loaded.settings).context_window
        await self.wire.token_usage(thread, (thread.last_context or {}).get("turn_id", ""), window)
        if "thread/goal/get" not in self.codex.release.experimental:
            await self.wire.notify("thread/goal/cleared", threadId=thread.id)

    async def read(self, params: requests.ThreadRead, respond: Respond) -> None:
        await respond({"thread": self._shown(self._any(params.thread_id), turns=params.include_turns)})

    async def list_saved(self, params: requests.ThreadList, respond: Respond) -> None:
        """Threads of the app-server have the source `vscode`, so the kind `appServer` finds none."""
        folders = [params.cwd] if isinstance(params.cwd, str) else params.cwd
        found = [
            self._shown(thread)
            for thread in saved_threads(self.codex.home)
            if thread.meta["source"] in (params.source_kinds or ("cli", "vscode"))
            if folders is None or thread.cwd in folders
            if (params.search_term or "") in (thread.name or thread.preview)
        ]
        await respond(self.wire.shaped("thread/list", data=found[: params.limit]))

    async def list_loaded(self, params: requests.Page, respond: Respond) -> None:
        await respond({"data": sorted(self.loaded), "nextCursor": None})

    async def set_name(self, params: requests.ThreadName, respond: Respond) -> None:
        thread = self._any(params.thread_id)
        thread.note("thread_name_updated", thread_name=params.name)
        await respond({})
        await self.wire.notify("thread/name/updated", threadId=thread.id, threadName=params.name)

    async def unsubscribe(self, params: requests.OfThread, respond: Respond) -> None:
        await respond({"status": "unsubscribed" if params.thread_id in self.loaded else "notLoaded"})

    async def archive(self, params: requests.OfThread, respond: Respond) -> None:
        thread = self._saved(params.thread_id)
        if loaded := self.loaded.pop(thread.id, None):
            if loaded.running:
                await loaded.running.stop()
            await self.wire.status(thread, "notLoaded")
        thread.archive(self.codex.home)
        await respond({})
        await self.wire.notify("thread/archived", threadId=thread.id)

    async def start_turn(self, params: requests.TurnStart, respond: Respond) -> None:
        content = params.content()
        changes = self._turn_changes(params)
        if (size := sum(len(part.get("text", "")) for part in content)) > MAX_PROMPT_CHARACTERS:
            data = {"input_error_code": "input_too_large", "max_chars": MAX_PROMPT_CHARACTERS}
            raise Refused(PROMPT_TOO_LONG, -32602, data | {"actual_chars": size})
        loaded = self._idle(params.thread_id)
        config = loaded.settings.config | _given(approvals_reviewer=params.approvals_reviewer)
        loaded.settings = replace(loaded.settings, **changes, config=config)
        await self._begin(loaded, None, content, respond)

    async def start_review(self, params: requests.ReviewStart, respond: Respond) -> None:
        target = params.reviewed()
        check_variant(params.delivery, ("inline", "detached"))
        if params.delivery == "detached":
            raise Unmodelled("a detached review")
        await self._begin(self._idle(params.thread_id), target, [requests.text_part(target.prompt)], respond)

    async def interrupt(self, params: requests.TurnInterrupt, respond: Respond) -> None:
        turn = self._loaded(params.thread_id).running
        if turn is None:
            raise Refused("no active turn to interrupt")
        if params.turn_id != turn.active_id:
            raise Refused(f"expected active turn id {params.turn_id} but found {turn.active_id}")
        await turn.stop()
        await respond({})
        await turn.finish("interrupted")

    async def _begin(
        self, loaded: Loaded, target: review.Target | None, content: list[Json], respond: Respond
    ) -> None:
        agent = Agent(self.codex, loaded.thread, loaded.settings, review=bool(target))
        turn = loaded.turn = ServedTurn(self.wire, agent, target)
        if target:
            asked = self.wire.shaped("userMessage", id=turn.id, content=[requests.text_part(target.hint)])
            response: Json = {"turn": self.wire.turn(turn.id, rootTurnId=None, items=[asked])}
            response |= {"reviewThreadId": loaded.thread.id}
        else:
            response = {"turn": self.wire.turn(turn.id)}
        early = self.codex.release.quirks.warns_before_responding and not target
        await turn.warn(agent.warnings() if early else [])
        await respond(response)
        await turn.warn([] if early else agent.warnings())
        turn.start(content)

    def _check(self, params: requests.Options) -> str | None:
        """Gives the approval policy."""
        if isinstance(params.approval_policy, dict) or params.permissions is not None:
            raise Unmodelled("granular approvals or permission profiles on the app-server")
        check_variant(params.approval_policy, self.codex.release.quirks.approval_policies)
        return params.approval_policy

    def _wishes(self, params: requests.ThreadStart) -> Wishes:
        check_variant(params.sandbox, SANDBOXES.values())
        named = _given(model_provider=params.model_provider, approvals_reviewer=params.approvals_reviewer)
        return Wishes(
            cwd=self.codex.folder(params.cwd),
            model=params.model,
            sandbox=params.sandbox,
            approval=self._check(params),
            overrides=merged(self.overrides, nested((params.config or {}).items())) | named,
        )

    def _resumed_settings(self, thread: Thread, params: requests.ThreadResume, wishes: Wishes) -> Settings:
        earlier = thread.last_context or {}
        if params.cwd is None:
            wishes = replace(wishes, cwd=self.codex.folder(thread.cwd))
        settings = self.codex.resolve(wishes)
        if params.model is None and not (params.config or {}).keys() & {"model", "model_reasoning_effort"}:
            settings = replace(
                settings, model=earlier.get("model", settings.model), effort=earlier.get("effort")
            )
        if params.approval_policy is None and self.codex.release.quirks.resume_restores_approval:
            settings = replace(settings, approval=earlier.get("approval_policy", settings.approval))
        if earlier and self.codex.release.quirks.resume_restores_sandbox:
            settings = with_earlier_sandbox(settings, earlier, replace(wishes, overrides=params.config or {}))
        return settings

    def _turn_changes(self, params: requests.TurnStart) -> Json:
        policy = params.sandbox_policy
        if policy is not None and "type" not in policy:
            raise Misshapen("missing field `type`")
        if policy and policy["type"] == "externalSandbox":
            raise Unmodelled("an external sandbox")
        check_variant(policy and policy["type"], requests.SANDBOX_POLICIES)
        if efforts := self.codex.release.quirks.efforts:
            check_variant(params.effort, efforts)
        return _given(
            cwd=params.cwd and self.codex.folder(params.cwd),
            model=params.model,
            effort=params.effort,
            sandbox=policy and requests.SANDBOX_POLICIES[policy["type"]],
            approval=self._check(params),
        )

    def _shown(self, thread: Thread, *, turns: bool = False) -> Json:
        loaded = self.loaded.get(thread.id)
        status = "notLoaded" if loaded is None else "active" if loaded.running else "idle"
        return self.wire.thread(thread, status, loaded.settings if loaded else None, turns=turns)

    def _any(self, thread_id: str) -> Thread:
        return self.loaded[thread_id].thread if thread_id in self.loaded else self._saved(thread_id)

    def _saved(self, thread_id: str) -> Thread:
        thread = find_thread(self.codex.home, _valid(thread_id))
        if thread is None:
            raise Refused(f"no rollout found for thread id {thread_id}")
        return thread

    def _loaded(self, thread_id: str) -> Loaded:
        if _valid(thread_id) not in self.loaded:
            raise Refused(f"thread not found: {thread_id}")
        return self.loaded[_valid(thread_id)]

    def _idle(self, thread_id: str) -> Loaded:
        loaded = self._loaded(thread_id)
        if loaded.running:
            raise Unmodelled("more input for a turn that is running")
        return loaded


def _valid(thread_id: str) -> str:
    if valid := as_id(thread_id):
        return valid
    raise Refused(f"invalid thread id: {thread_id!r} is not a UUID")


def _given(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}
