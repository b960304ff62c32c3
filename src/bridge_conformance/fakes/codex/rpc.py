"""JSON-RPC over stdio, as both of codex's servers speak it."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection, Coroutine
from itertools import count
from typing import Any, TypeVar

import msgspec

from bridge_conformance.fakes.codex.config_keys import unknown_variant
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.play import json_line
from bridge_conformance.fakes.records import Question, Turn

Json = dict[str, Any]
T = TypeVar("T")
INVALID_REQUEST = -32600


class Refused(Exception):
    """The server answers this request with an error."""

    def __init__(self, message: str, code: int = INVALID_REQUEST, data: Json | None = None) -> None:
        super().__init__(message)
        self.error = {"code": code, **({"data": data} if data else {}), "message": message}


class Misshapen(Exception):
    """A request's parameters do not fit its method."""


def decoded(params: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(params, kind)
    except msgspec.ValidationError as error:
        raise Misshapen(re.sub("^Object missing required field", "missing field", str(error))) from None


def check_variant(value: object, choices: Collection[str]) -> None:
    if value is not None and value not in choices:
        raise Misshapen(unknown_variant(value, choices))


class Peer:
    def __init__(self, codex: Codex, envelope: Json, log_source: str) -> None:
        self._codex = codex
        self._envelope = envelope
        self._log_source = log_source
        self._ids = count()
        self._questions: dict[int, asyncio.Future[Json]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended: asyncio.Future[None] = asyncio.Future()

    async def serve(self, handle: Callable[[Json], Awaitable[None]], *, finish_turns: bool) -> None:
        """Until stdin ends. What a task raises, such as a scripted crash, comes out here."""
        self.spawn(self._listen(handle, finish_turns))
        try:
            await self._ended
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()) and not self._ended.done():
                self._ended.set_exception(error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(done)
        return task

    async def send(self, **message: object) -> None:
        await self._codex.process.out(json_line(self._envelope | message))

    def note_rejection(self, reason: str) -> None:
        """A refusal before any turn is one of the bridge's way of calling."""
        call = self._codex.process.call
        if not any(turn.call is call for turn in self._codex.stage.turns):
            call.rejected = call.rejected or reason

    async def ask(
        self, turn: Turn, method: str, params: Json, approvals: Collection[str]
    ) -> tuple[int, Json]:
        """Put a request to the caller; give its id and the reply."""
        number, question = next(self._ids), Question(method=method)
        turn.questions.append(question)
        self._questions[number] = answer = asyncio.Future[Json]()
        head = {"id": number, "method": method} if self._envelope else {"method": method, "id": number}
        await self.send(**head, params=params)
        reply = await answer
        question.answered, question.approved = True, decision_in(reply) in approvals
        return number, reply

    async def _listen(self, handle: Callable[[Json], Awaitable[None]], finish_turns: bool) -> None:
        while line := await self._codex.process.read_line():
            match _parsed(line):
                case {"method": str()} as message:
                    await handle(message)
                case {"id": number} as reply if reply.keys() & {"result", "error"}:
                    answer = self._questions.pop(number, None) if isinstance(number, int) else None
                    if answer and not answer.done():
                        answer.set_result(reply)
                case _:
                    await self._codex.log_error(self._log_source, "Failed to deserialize JSONRPCMessage")
        if finish_turns:
            await asyncio.gather(*self._tasks - {asyncio.current_task()})
        self._ended.set_result(None)


def decision_in(reply: Json) -> str | None:
    """A decision with details, such as a rule to add, is an object with one key."""
    match reply:
        case {"result": {"decision": str(decision)}}:
            return decision
        case {"result": {"decision": dict(decision)}}:
            return next(iter(decision), None)
    return None


def _parsed(line: bytes) -> Any:
    try:
        return msgspec.json.decode(line)
    except (ValueError, RecursionError):
        return None
