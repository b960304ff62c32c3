"""The app-server's connection, and the objects that it sends."""

from dataclasses import dataclass, field
from datetime import datetime

from bridge_conformance.fakes.codex.app_server.requests import text_part
from bridge_conformance.fakes.codex.instance import Codex, camel
from bridge_conformance.fakes.codex.rpc import Json, Peer
from bridge_conformance.fakes.codex.settings import Settings
from bridge_conformance.fakes.codex.threads import Thread, milliseconds, new_id, usage


@dataclass
class Wire:
    codex: Codex
    peer: Peer
    muted: list[str] = field(default_factory=list)  # the notifications that the client opted out of

    def __post_init__(self) -> None:
        self.shaped = self.codex.release.shaped

    async def notify(self, method: str, **params: object) -> None:
        if method not in self.muted:
            message = self.shaped("notification", method=method, params=params, emittedAtMs=milliseconds())
            await self.peer.send(**message)

    async def status(self, thread: Thread, kind: str, *flags: str) -> None:
        status = {"type": kind} | ({"activeFlags": list(flags)} if kind == "active" else {})
        await self.notify("thread/status/changed", threadId=thread.id, status=status)

    async def token_usage(self, thread: Thread, turn_id: str, window: int) -> None:
        def tokens(responses: int) -> Json:
            return self.shaped("tokens", **{camel(name): count for name, count in usage(responses).items()})

        if thread.responses:
            spent = {"total": tokens(thread.responses), "last": tokens(1), "modelContextWindow": window}
            await self.notify(
                "thread/tokenUsage/updated", threadId=thread.id, turnId=turn_id, tokenUsage=spent
            )

    def turn(self, turn_id: str, **known: object) -> Json:
        usual = {"rootTurnId": turn_id, "items": [], "itemsView": "notLoaded", "status": "inProgress"}
        return self.shaped("turn", id=turn_id, **(usual | known))

    def thread(self, thread: Thread, status: str, settings: Settings | None, *, turns: bool = False) -> Json:
        created = int(datetime.fromisoformat(thread.meta["timestamp"]).timestamp())
        context = thread.last_context or {}
        place = {"environmentId": "local", "cwd": thread.cwd, "runtimeWorkspaceRoots": [thread.cwd]}
        return self.shaped(
            "thread",
            id=thread.id,
            environments=[place] if settings else None,
            sessionId=thread.id,
            preview=thread.preview,
            ephemeral=thread.path is None,
            modelProvider=thread.meta["model_provider"],
            model=settings.model if settings else context.get("model"),
            reasoningEffort=settings.effort if settings else context.get("effort"),
            createdAt=created,
            updatedAt=created,
            recencyAt=created,
            status={"type": status} | ({"activeFlags": []} if status == "active" else {}),
            path=thread.path and str(thread.path),
            cwd=thread.cwd,
            cliVersion=thread.meta["cli_version"],
            originator=thread.meta["originator"],
            source=thread.meta["source"],
            canAcceptDirectInput=True if settings else None,
            name=thread.name,
            turns=self._history(thread) if turns else [],
        )

    def opened(self, shape: str, thread: Json, settings: Settings) -> Json:
        """The response to `thread/start` or `thread/resume`."""
        collaboration = {"model": settings.model, "reasoning_effort": settings.effort}
        return self.shaped(
            shape,
            thread=thread,
            model=settings.model,
            modelProvider=settings.provider,
            cwd=str(settings.cwd),
            runtimeWorkspaceRoots=[str(settings.cwd)],
            approvalPolicy=settings.approval,
            approvalsReviewer=settings.config.get("approvals_reviewer", "user"),
            sandbox=self.codex.sandbox_policy(settings),
            permissionProfile=self.codex.filled(f"permissions {settings.sandbox}", settings),
            activePermissionProfile=(name := settings.permission_profile)
            and self.shaped("activeProfile", id=name),
            reasoningEffort=settings.effort,
            collaborationMode={
                "mode": "default",
                "settings": collaboration | {"developer_instructions": None},
            },
        )

    def _history(self, thread: Thread) -> list[Json]:
        turns: list[Json] = []
        for event in thread.events("task_started", "user_message", "agent_message", "turn_aborted"):
            match event["type"]:
                case "task_started":
                    turns.append(self.turn(event["turn_id"], itemsView="full", status="completed"))
                case "user_message":
                    content = [text_part(event["message"])]
                    turns[-1]["items"].append(self.shaped("userMessage", id=new_id(), content=content))
                case "agent_message":
                    turns[-1]["items"].append(self.shaped("agentMessage", id=new_id(), text=event["message"]))
                case _:
                    turns[-1]["status"] = "interrupted"
        return turns
