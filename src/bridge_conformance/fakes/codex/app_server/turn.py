"""One turn or review on the app-server, as notifications."""

import asyncio
from typing import Any

from bridge_conformance.fakes.codex import review
from bridge_conformance.fakes.codex.agent import Aborted, Agent, Decision
from bridge_conformance.fakes.codex.app_server.wire import Wire
from bridge_conformance.fakes.codex.failures import Failure
from bridge_conformance.fakes.codex.instance import camel
from bridge_conformance.fakes.codex.rpc import Json, decision_in
from bridge_conformance.fakes.codex.threads import item_id, milliseconds, new_id
from bridge_conformance.fakes.codex.tools import PROCESS_ID, Command, Patch
from bridge_conformance.fakes.records import Turn

_APPROVALS = ("accept", "acceptForSession", "acceptWithExecpolicyAmendment")
_DECISIONS: dict[str | None, Decision] = {
    **dict.fromkeys(_APPROVALS, "approved"),
    "decline": "declined",
    "cancel": "aborted",
}


class ServedTurn:
    name = "app-server"
    duplex = structured = True

    def __init__(self, wire: Wire, agent: Agent, target: review.Target | None) -> None:
        self.wire = wire
        self.agent = agent
        self.id = agent.id
        self.active_id = new_id() if target else self.id  # a review runs as a turn of its own
        self.ended = False
        self._target = target
        self._quirks = wire.codex.release.quirks
        self._where = {"threadId": agent.thread.id, "turnId": self.id}
        self._started = milliseconds()
        self._item_starts: dict[str, int] = {}
        self._answer: Json | None = None

    def start(self, content: list[Json]) -> None:
        self._task = self.wire.peer.spawn(self._play(content))

    async def warn(self, warnings: list[str]) -> None:
        for text in warnings:
            await self.wire.notify("warning", threadId=self.agent.thread.id, message=text)

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._interrupted()

    async def _interrupted(self) -> None:
        await self.agent.interrupted()
        await self._report(None)

    async def finish(self, status: str, failure: Failure | None = None) -> None:
        self.ended = True
        wire, error = self.wire, None
        if failure:
            error = self._error(failure.message, failure.info, None)
            await wire.status(self.agent.thread, "systemError")
            await wire.notify("error", error=error, willRetry=False, **self._where)
        if status != "interrupted":
            await self._report(None if failure else self.agent.last_words)
        if not failure:
            await wire.status(self.agent.thread, "idle")
        summarises = self._answer and status == "completed" and self._quirks.summarises_turns
        turn = wire.turn(
            self.id,
            status=status,
            error=error,
            startedAt=self._started // 1000,
            completedAt=milliseconds() // 1000,
            durationMs=milliseconds() - self._started,
            **({"items": [self._answer], "itemsView": "summary"} if summarises else {}),
        )
        await wire.notify("turn/completed", threadId=self.agent.thread.id, turn=turn)

    async def _play(self, content: list[Json]) -> None:
        wire, thread = self.wire, self.agent.thread
        if self._target:
            await self._whole_item("enteredReviewMode", self._review_item_id(), review=self._target.hint)
            await self.warn(self.agent.warnings(of_reviewer=True))
        await wire.status(thread, "active")
        turn = wire.turn(self.active_id, rootTurnId=self.id, startedAt=self._started // 1000)
        await wire.notify("turn/started", threadId=thread.id, turn=turn)
        await self._whole_item("userMessage", new_id(), content=content)
        try:
            failure = await self.agent.run(
                "\n".join(part["text"] for part in content if "text" in part), self
            )
        except Aborted:
            await self._interrupted()
            await self.finish("interrupted")
        else:
            await self.finish("failed" if failure else "completed", failure)

    async def _report(self, reply: str | None) -> None:
        if not self._target:
            return
        report = None if reply is None else review.report(reply)
        await self._whole_item(
            "exitedReviewMode", self._review_item_id(), review=report or review.NO_RESPONSE
        )
        message_id = "review_rollout_assistant" if self._quirks.borrows_ids else f"msg_{new_id()}"
        self._answer = await self._whole_item("agentMessage", message_id, text=report or review.INTERRUPTED)

    async def message(self, text: str) -> None:
        message_id = item_id("msg")
        await self._item("started", "agentMessage", message_id, text="")
        if not self._target:  # a reviewer's own messages never complete
            await self.wire.notify("item/agentMessage/delta", **self._where, itemId=message_id, delta=text)
            answer = await self._item("completed", "agentMessage", message_id, text=text)
            self._answer = answer if text.strip() else self._answer

    async def reasoning(self, text: str) -> None:
        reasoning_id = item_id("rs")
        await self._item("started", "reasoning", reasoning_id, summary=[])
        await self._item("completed", "reasoning", reasoning_id, summary=[text])

    async def tool(self, tool: Command | Patch) -> None:
        stage = "started" if tool.status == "in_progress" else "completed"
        if isinstance(tool, Patch):
            changes = [{"path": str(tool.path), "kind": {"type": "add"}, "diff": tool.text}]
            await self._item(stage, "fileChange", tool.id, changes=changes, status=camel(tool.status))
        elif stage == "completed" or tool.id not in self._item_starts:
            if tool.output:
                await self.wire.notify(
                    "item/commandExecution/outputDelta", **self._where, itemId=tool.id, delta=tool.output
                )
            await self._command(stage, tool, processId=PROCESS_ID, source="unifiedExecStartup")

    async def decide(self, tool: Command | Patch, turn: Turn) -> Decision:
        wire, thread = self.wire, self.agent.thread
        early_item = isinstance(tool, Command) and self._quirks.announces_before_asking
        if isinstance(tool, Command) and early_item:
            await self._command("started", tool, processId=None, source="agent")
        await wire.status(thread, "active", "waitingOnApproval")
        if isinstance(tool, Command) and not early_item:
            await self._command("started", tool, processId=None, source="agent")
        number, reply = await wire.peer.ask(turn, *self._question(tool), _APPROVALS)
        decision = _DECISIONS.get(decision_in(reply), "unreadable")
        await wire.notify("serverRequest/resolved", threadId=thread.id, requestId=number)
        refused = isinstance(tool, Command) and decision != "approved"
        if early_item or not refused:
            await wire.status(thread, "active")
        if isinstance(tool, Command) and refused:
            tool.status = "failed" if decision == "unreadable" else "declined"
            await self._command("completed", tool, processId=None, source="agent")
            if not early_item:
                await wire.status(thread, "active")
        return decision

    async def token_count(self) -> None:
        await self.wire.token_usage(self.agent.thread, self.id, self.agent.context_window)
        await self.wire.notify("account/rateLimits/updated", rateLimits=self.wire.shaped("rateLimits"))

    async def diff(self, text: str) -> None:
        await self.wire.notify("turn/diff/updated", **self._where, diff=text)

    async def retry(self, notice: str, failure: Failure) -> None:
        error = self._error(notice, failure.retry_info, failure.message)
        await self.wire.notify("error", error=error, willRetry=True, **self._where)

    async def event(self, event: dict[str, Any]) -> None:
        """A scenario's event is in exec's form; here its type is the method."""
        params = {name: value for name, value in event.items() if name != "type"}
        message = {"method": str(event.get("type", "")).replace(".", "/"), "params": self._where | params}
        await self.wire.peer.send(**(event if "method" in event else message))

    async def request(self, method: str, turn: Turn) -> None:
        await self.wire.peer.ask(turn, method, self._where, ())

    def _review_item_id(self) -> str:
        return self.id if self._quirks.borrows_ids else new_id()

    def _question(self, tool: Command | Patch) -> tuple[str, Json]:
        about: Json = {**self._where, "itemId": tool.id, "startedAtMs": milliseconds()}
        if isinstance(tool, Patch):
            return "item/fileChange/requestApproval", self.wire.shaped("fileChange approval", **about)
        with_rule = {"acceptWithExecpolicyAmendment": {"execpolicy_amendment": tool.rule}}
        about |= self._about(tool) | {"reason": tool.reason, "proposedExecpolicyAmendment": tool.rule}
        params = self.wire.shaped(
            "command approval", **about, availableDecisions=["accept", with_rule, "cancel"]
        )
        return "item/commandExecution/requestApproval", params

    def _about(self, command: Command) -> Json:
        actions = [{"type": "unknown", "command": command.script}]
        return {"command": command.line, "cwd": str(self.agent.settings.cwd), "commandActions": actions}

    async def _command(self, stage: str, command: Command, **origin: object) -> None:
        await self._item(
            stage,
            "commandExecution",
            command.id,
            **self._about(command),
            **origin,
            status=camel(command.status),
            aggregatedOutput=command.output or None,
            exitCode=command.exit,
            durationMs=None if command.exit is None else 0,
        )

    def _error(self, message: str, info: object, details: str | None) -> Json:
        return self.wire.shaped(
            "error", message=message, codexErrorInfo=_camel(info), additionalDetails=details
        )

    async def _whole_item(self, kind: str, identity: str, **fields: object) -> Json:
        await self._item("started", kind, identity, **fields)
        return await self._item("completed", kind, identity, **fields)

    async def _item(self, stage: str, kind: str, identity: str, **fields: object) -> Json:
        now = milliseconds()
        times = {
            "startedAtMs": self._item_starts.setdefault(identity, now),
            "completedAtMs": now if stage == "completed" else None,
        }
        item = self.wire.shaped(kind, id=identity, **fields, **times)
        await self.wire.notify(
            f"item/{stage}", **self.wire.shaped(f"item/{stage}", item=item, **self._where, **times)
        )
        return item


def _camel(info: object) -> object:
    if isinstance(info, dict):
        return {camel(name): _camel(value) for name, value in info.items()}
    return camel(info) if isinstance(info, str) else info
