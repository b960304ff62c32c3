"""A background subagent, which is how claude comes to give an interim answer and then a second one."""

import os
import secrets
import time

from bridge_conformance.fakes.claude import service
from bridge_conformance.fakes.claude.output import now
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.threads import new_id, project_folder
from bridge_conformance.fakes.claude.tools import Tools, decision
from bridge_conformance.fakes.process import Unmodelled

_TYPE = "general-purpose"


class Subagent:
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self._session = session = tools.session
        self._task: Json = {
            "task_id": f"a{secrets.token_hex(8)}",
            "run_id": f"0{secrets.token_hex(4)}-{secrets.token_hex(4)}",
        }
        self._use: Json = {}
        temporary = session.process.call.env.get("TMPDIR", "/tmp")
        folder = f"{temporary}/claude-{os.getuid()}/{project_folder(session.home).name}"
        self._file = f"{folder}/{session.thread.id}/tasks/{self._task['task_id']}.output"

    @property
    def origin(self) -> Json:
        """What marks the result that follows the subagent's work."""
        origin = {"kind": "task-notification", "producer": "session-task", "runId": self._task["run_id"]}
        return {"origin": self._session.release.shape("origin", origin)}

    async def launch(self) -> bool:
        session, tools = self._session, self._tools
        self._use = await tools.stream.begin_use("Agent", service.SUBAGENT)
        if not await tools.offered(self._use, "Task" in session.permissions.tools):
            return False
        if session.permissions.uses_check:
            raise Unmodelled("what auto mode's check makes of a subagent")
        session.reach("PreToolUse", "PostToolUse", "SubagentStart", "SubagentStop")
        await tools.call_hooks(self._use)
        session.subagents += 1
        description, prompt = service.SUBAGENT["description"], service.SUBAGENT["prompt"]
        listed = self._task | {"task_type": "local_agent", "subagent_type": _TYPE, "description": description}
        listed = session.release.shape("task", listed | {"start_time": _milliseconds()})
        await session.system("background_tasks_changed", tasks=[listed])
        await session.system(
            "task_started",
            **self._task,
            tool_use_id=self._use["id"],
            description=description,
            subagent_type=_TYPE,
            is_backgrounded=True,
            spawn_depth=1,
            task_type="local_agent",
            prompt=prompt,
        )
        details = {
            "isAsync": True,
            "status": "async_launched",
            "agentId": self._task["task_id"],
            "description": description,
            "resolvedModel": tools.stream.model,
            "prompt": prompt,
            "outputFile": self._file,
            "canReadOutputFile": True,
        }
        details = session.release.shape("launch", details | {"canContinueAgent": True})
        await tools.call_hooks(self._use, details)
        content = [
            {"type": "text", "text": f"Async agent launched successfully.\nagentId: {self._task['task_id']}"}
        ]
        await tools.result(
            self._use,
            content,
            details,
            decision("accept", "mode" if session.permissions.may_bypass else None),
        )
        return True

    async def finish(self) -> None:
        session, stream, report = self._session, self._tools.stream, new_id()
        session.subagents_done += 1
        stream.spend(service.OUTPUT_TOKENS)
        await session.output.emit(
            {
                "type": "assistant",
                "message": stream.envelope([{"type": "text", "text": service.SUBAGENT_REPORT}]),
                "parent_tool_use_id": self._use["id"],
                "agent_id": self._task["task_id"],
                "session_id": session.thread.id,
                "uuid": report,
                "timestamp": now(),
                "subagent_type": _TYPE,
                "task_description": service.SUBAGENT["description"],
            }
        )
        if not (notifies_first := "notifies-before-listing" in session.release.quirks):
            await session.system("background_tasks_changed", tasks=[])
        await session.system(
            "task_updated", **self._task, patch={"status": "completed", "end_time": _milliseconds()}
        )
        await session.system(
            "task_notification",
            **self._task,
            tool_use_id=self._use["id"],
            status="completed",
            output_file=self._file,
            summary=service.SUBAGENT_REPORT,
            summary_is_report=True,
            report_message_uuids=[report],
            usage={
                "total_tokens": service.INPUT_TOKENS + service.OUTPUT_TOKENS,
                "tool_uses": 0,
                "duration_ms": 1,
            },
        )
        if notifies_first:
            await session.system("background_tasks_changed", tasks=[])


def _milliseconds() -> int:
    return time.time_ns() // 10**6
