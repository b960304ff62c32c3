"""Plays one turn, from `init` to `result`, as claude's agent loop would."""

import asyncio
import json
import signal
from collections.abc import Sequence
from contextlib import suppress

from bridge_conformance.fakes.claude import reports
from bridge_conformance.fakes.claude.failures import NO_LOGIN
from bridge_conformance.fakes.claude.grammar import number
from bridge_conformance.fakes.claude.output import now
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.stream import Stream
from bridge_conformance.fakes.claude.subagent import Subagent
from bridge_conformance.fakes.claude.threads import new_id
from bridge_conformance.fakes.claude.tools import Ask, Interrupted, Tools
from bridge_conformance.fakes.play import Play, json_line
from bridge_conformance.fakes.process import Exit, Signalled, Unmodelled
from bridge_conformance.fakes.records import Question
from bridge_conformance.spec.scenario import Step

_UNLISTED_COMMANDS = ("cost", "help", "login", "logout", "new", "reset", "stats", "status")

# What claude tells the model when a response falls short.
_WAS_EMPTY = (
    "[Your previous response had no visible output. Please continue and produce a user-visible response.]"
)
_WAS_PROSE = (
    "[structured-output-enforce] You MUST call the StructuredOutput tool to complete this request. "
    "Call this tool now."
)
_WAS_CUT = (
    "Your response above was cut off mid-stream. Resume directly from where it stops — no apology, no recap. "
    "If none of it survived, answer the request from the start."
)


class _Ended(Exception):
    """The turn is over before its script is. These fields of the result say how."""

    def __init__(self, ending: Json) -> None:
        self.ending = ending


async def play_turn(session: Session, prompt: str, ask: Ask | None = None, sent: Sequence[Json] = ()) -> bool:
    """Whether the turn ended without an error. `sent` has the records that the prompt came in."""
    session.reach("SessionStart", "UserPromptSubmit", "Stop", "SessionEnd")
    _check_not_a_command(session, prompt)
    await session.output.emit(reports.init(session))
    for record in sent if "--replay-user-messages" in session.args else ():
        echo = {"type": "user", "message": record["message"], "session_id": session.thread.id}
        echo |= {"parent_tool_use_id": None, "uuid": record.get("uuid") or new_id(), "timestamp": now()}
        await session.output.emit(echo | {"isReplay": True})
    if not session.settings.logged_in:
        await Stream(session).request()
        await session.output.emit(
            reports.result(session, reports.Tally(ending=await NO_LOGIN.report(session)))
        )
        return False
    play = session.begin(prompt)
    try:
        return await AgentLoop(session, play, ask).run()
    finally:
        play.end()


def _check_not_a_command(session: Session, prompt: str) -> None:
    if prompt[:1] == "/" and "--disable-slash-commands" not in session.args:
        init, name = session.release.init, prompt.split(maxsplit=1)[0][1:]
        reaches_model = name in (*init["skills"], "init", "security-review")
        if name in (*init["slash_commands"], *_UNLISTED_COMMANDS) and not reaches_model:
            raise Unmodelled(f"the built-in command /{name}")


class AgentLoop:
    def __init__(self, session: Session, play: Play, ask: Ask | None) -> None:
        self._session = session
        self._play = play
        self._stream = Stream(session)
        self._tools = Tools(session, self._stream, play, ask)
        self._held: list[reports.Tally] = []  # interim results
        self._origin: Json = {}
        self._submitted = False

    async def run(self) -> bool:
        session, signalled = self._session, False
        try:
            async with (
                session.process.catching(signal.SIGINT),
                asyncio.timeout(None) as session.interruptible,
            ):
                ending = await self._play_script()
        except _Ended as ended:
            ending = ended.ending
        except (Signalled, TimeoutError, Interrupted) as stop:
            signalled = isinstance(stop, Signalled)
            ending = await self._abort(in_tool=isinstance(stop, Interrupted))
        finally:
            session.interruptible = None
        self._stream.tally.ending = self._origin | ending
        self._play.end()
        for tally in (*self._held, self._stream.tally):
            await session.output.emit(reports.result(session, tally))
        if signalled:
            await session.output.close()
            raise Exit(0)
        return not ending.get("is_error")

    async def _play_script(self) -> Json:
        await self._stream.warn_of_unknown_model()
        await self._prepare()
        async for step in self._play.steps(self._session.process):
            await self._perform(step)
            await self._prepare()
        await self._finish_response()
        return _success(self._stream.text if self._stream.text.strip() else "")

    async def _prepare(self) -> None:
        """A response has begun by the time that it stalls."""
        turn = self._play.turn
        for step in turn.script[turn.played :]:
            if step.stall or step.signal:
                await self._stream.open()
            if step.wait is None:
                break

    async def _perform(self, step: Step) -> None:
        if step.say is not None:
            await self._say(step.say)
        elif step.think is not None:
            await self._stream.think(step.think)
        elif step.interim is not None:
            await self._interim(step.interim)
        elif step.run is not None or step.write is not None:
            await (self._tools.run(step) if step.write is None else self._tools.write(step))
            self._check_limits()
        elif step.http or step.cut:
            await self._fail(step)
        elif step.event is not None and self._session.output.streams:
            # Every record has the two ids, and the Agent SDKs insist on them.
            await self._session.process.out(json_line(step.event | self._session.ids() | step.event))
        elif step.request is not None and self._tools.ask:
            self._play.turn.questions.append(question := Question(method=step.request))
            await self._tools.ask({"subtype": step.request}, question)

    async def _say(self, text: str) -> None:
        value = None
        with suppress(ValueError):
            value = json.loads(text) if self._session.schema is not None else None
        if not isinstance(value, dict):
            return await self._stream.say(text)
        self._submitted = True
        if await self._tools.submit(value):
            raise _Ended(_success(json_line(value)[:-1]) | {"structured_output": value})
        return self._check_limits()

    async def _interim(self, text: str) -> None:
        session, stream, subagent = self._session, self._stream, Subagent(self._tools)
        launched = await subagent.launch()
        self._check_limits()
        await stream.say(text)
        await stream.close()
        if not launched:
            raise _Ended(_success(text))
        stream.tally.ending = self._origin | _success(text)
        if session.duplex:
            await session.output.emit(reports.result(session, stream.tally))
        else:
            self._held.append(stream.tally)
        await subagent.finish()
        stream.tally, self._origin = reports.Tally(), subagent.origin
        await session.output.emit(reports.init(session))

    async def _fail(self, step: Step) -> None:
        times = step.times
        if self._stream.is_open and step.http:  # a status can only come with the next response
            await self._perform(Step(run="true"))
        elif self._stream.is_open:
            await self._stream.drop()
            await self._tell(_WAS_CUT, isSynthetic=True)
            times = times and times - 1
        if failure := await self._stream.fail(step, times):
            raise _Ended(await failure.report(self._session))

    async def _finish_response(self) -> None:
        """claude asks again, once for each way in which the response falls short."""
        reminders = [_WAS_EMPTY] * (not self._submitted) + [_WAS_PROSE] * (self._session.schema is not None)
        while True:
            await self._stream.close()
            self._check_budget()
            due = [text for text in reminders if text != _WAS_EMPTY or not self._stream.text.strip()]
            if not due:
                return
            reminders.remove(due[0])
            await self._tell(due[0], isSynthetic=True)

    async def _tell(self, text: str, **marks: bool) -> None:
        self._stream.tally.turns += 1
        await self._session.message({"role": "user", "content": [{"type": "text", "text": text}]}, **marks)

    def _check_limits(self) -> None:
        self._check_budget()
        limit = number(self._session.args.one("--max-turns"))
        if limit and self._stream.tally.turns > limit:
            raise _Ended(_error("max_turns", "max_turns", f"Reached maximum number of turns ({limit:g})"))

    def _check_budget(self) -> None:
        limit = number(self._session.args.one("--max-budget-usd"))
        if limit and reports.cost(self._session) >= limit:
            raise _Ended(_error("max_budget_usd", "budget_exhausted", f"Reached maximum budget (${limit:g})"))

    async def _abort(self, *, in_tool: bool) -> Json:
        if use := self._tools.waiting:
            in_tool = True
            await self._tools.abandon(use, by_reply=False)
        if self._stream.is_open and "counts-broken-responses" in self._session.release.quirks:
            await self._stream.abandon()
        await self._tell(f"[Request interrupted by user{' for tool use' * in_tool}]")
        stop_reason = self._stream.tally.stop_reason or "null"
        problem = f"[ede_diagnostic] result_type=user last_content_type=n/a stop_reason={stop_reason}"
        return _error("during_execution", "aborted_tools" if in_tool else "aborted_streaming", problem)


def _success(text: str) -> Json:
    return {"api_error_status": None, "result": text}


def _error(subtype: str, terminal_reason: str, problem: str) -> Json:
    return {
        "terminal_reason": terminal_reason,
        "is_error": True,
        "subtype": f"error_{subtype}",
        "errors": [problem],
    }
