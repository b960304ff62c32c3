"""The hooks around tool calls that an Agent SDK registers, and that claude calls back over its stdout."""

import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.process import Unmodelled
from bridge_conformance.fakes.records import Question

EVENTS = ("PreToolUse", "PostToolUse")
_CHANGES_NOTHING = {"continue": True, "suppressOutput": True}


@dataclass(frozen=True)
class Callbacks:
    groups: dict[str, list[Json]]  # by event
    ask: Callable[[Json, Question], Awaitable[Json | str]]

    async def call(self, given: Json, questions: list[Question]) -> None:
        """Only a hook that watches is played. One that steers could change anything that follows."""
        event = given["hook_event_name"]
        for callback in self._matching(event, given["tool_name"]):
            questions.append(Question(method="hook_callback"))
            request = {"subtype": "hook_callback", "callback_id": callback, "input": given}
            reply = await self.ask(request | {"tool_use_id": given["tool_use_id"]}, questions[-1])
            if isinstance(reply, str):
                raise Unmodelled(f"a {event} hook that fails")
            if reply | _CHANGES_NOTHING != _CHANGES_NOTHING or reply.get("continue") is False:
                raise Unmodelled(f"a {event} hook that answers with {', '.join(reply)}")

    def _matching(self, event: str, tool: str) -> Iterator[str]:
        for group in self.groups.get(event, ()):
            matcher = group.get("matcher") or "*"
            if not re.fullmatch(r"\*|\.\*|[\w|]+", matcher):
                raise Unmodelled(f"the hook matcher {matcher!r}")
            if "*" in matcher or tool in matcher.split("|"):
                yield from group.get("hookCallbackIds", ())
