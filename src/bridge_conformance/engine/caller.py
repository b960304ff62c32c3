"""Makes a case's calls to the bridge, as its user would, and notes what each one brings about."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import structs

from bridge_conformance.cases import Ask
from bridge_conformance.drivers.base import Driver
from bridge_conformance.drivers.child import MAX_REPLY_BYTES
from bridge_conformance.engine.site import Obstacle, Site
from bridge_conformance.engine.values import AMPLE_TIMEOUT, ask_values
from bridge_conformance.engine.watchdog import Hung, Watchdog
from bridge_conformance.engine.workspace import claude_settings, differences, snapshot
from bridge_conformance.fakes.records import Call
from bridge_conformance.fakes.stage import Cue, Stage
from bridge_conformance.replies import as_text, holds, interpret, select, whole_text
from bridge_conformance.text import shortened
from bridge_conformance.trace import Exchange, Outcome, Reply, Response

# A server may sleep while it starts, and that is no fault that we look for.
_START_UP_ALLOWANCE = 10


class Caller:
    def __init__(
        self, site: Site, stage: Stage, driver: Driver, watchdog: Watchdog, values: dict[str, Any]
    ) -> None:
        self.exchanges: list[Exchange] = []
        self._case = site.case
        self._description = site.case.bridge.description
        self._site = site
        self._stage = stage
        self._driver = driver
        self._watchdog = watchdog
        self._values = values
        self._not_started: Response | None = None
        self._calls_seen = 0

    async def start(self) -> None:
        """Write the description's files, run its set-up commands, and start its server."""
        _, values = self._prepare(self._case.judged)
        self._site.write(self._description.files, values)
        for words in self._description.setup:
            child = self._site.spawn(words, values)
            child.close_stdin()
            with suppress(Hung):
                await self._watchdog.wait(child.finished(), _START_UP_ALLOWANCE)
            if (response := child.response()).failed:
                raise Obstacle(
                    f"the set-up command {words[0]} failed ({response.signal}): {shortened(response.stderr)}"
                )
        try:
            self._not_started = await self._watchdog.wait(self._driver.start(values), _START_UP_ALLOWANCE)
        except Hung as hung:
            self._not_started = structs.replace(
                self._driver.so_far(), signal=f"the server did not come up: {hung}"
            )

    async def make_calls(self) -> None:
        asks = self._case.asks
        for ask in asks:
            if ask.role == "alongside":
                continue
            together = [ask, *(other for other in asks if other.role == "alongside" and ask.role == "judged")]
            self._stage.cues.clear()
            self.exchanges += await asyncio.gather(*map(self._exchange, together))
            for _ in range(1, ask.repeat):
                if self.exchanges[-1].turns:
                    self._stage.cues.clear()
                    self.exchanges.append(await self._exchange(ask))
            reply = self.exchanges[-1].reply
            if ask.role == "before" and reply.outcome != "success" and not ask.may_fail:
                said = shortened(whole_text(reply.response) or reply.response.stderr)
                raise Obstacle(
                    f"the {ask.operation} call before it did not succeed ({reply.response.signal}): {said}"
                )

    def _prepare(self, ask: Ask) -> tuple[Cue, dict[str, Any]]:
        """What the model will say in this call, and what the placeholders stand for."""
        replies = self._description.replies | self._description.operations[ask.operation].replies
        cue = Cue(ask.scenario, {str(name): text for name, text in replies.items()})
        values = ask_values(ask, cue.values | self._values, self._site.folder, self._session_for(ask))
        cue.marker = values["marker"]
        return cue, values

    async def _exchange(self, ask: Ask) -> Exchange:
        cue, values = self._prepare(ask)
        self._stage.cues.append(cue)
        self._write_files(ask, values)
        workspace, refs = self._site.workspace, self._site.workspace / ".git/refs/heads"
        homes = (self._stage.home, workspace)
        settings_before = claude_settings(*homes)
        files_before, refs_before, started = snapshot(workspace), snapshot(refs), time.monotonic()
        reply = await self._reply(ask, values)
        ended = time.monotonic()
        survivors = await self._survivors(cue) if reply.outcome != "hung" else ()
        new_calls, self._calls_seen = self._stage.calls[self._calls_seen :], len(self._stage.calls)
        return Exchange(
            ask=ask,
            values=values,
            reply=reply,
            calls=tuple(dict.fromkeys([*new_calls, *(turn.call for turn in cue.turns)])),
            turns=tuple(cue.turns),
            survivors=survivors,
            changed=differences(files_before, snapshot(workspace)),
            settings_changed=differences(settings_before, claude_settings(*homes)),
            stream=self._kept_stream(ask, reply),
            committed=refs_before != snapshot(refs),
            started=started,
            ended=ended,
        )

    def _kept_stream(self, ask: Ask, reply: Reply) -> str:
        selector = self._description.rules(ask.operation).stream
        path = self._site.workspace / as_text(selector and select(selector, reply.response))
        return _read_out_file(str(path)) if os.path.isfile(path) else ""  # noqa: PTH113 (never raises)

    def _write_files(self, ask: Ask, values: dict[str, Any]) -> None:
        """The bridge's own files are written again only where they carry something of this call."""
        files = self._description.files.items()
        per_call = {name: text for name, text in files if "{prompt" in text or "{session}" in text}
        operation = self._description.operations[ask.operation]
        self._site.write(
            {"{prompt_file}": "{prompt}", **per_call, **operation.files, **dict(ask.files)}, values
        )

    def _session_for(self, ask: Ask) -> str | None:
        """The first call's session: as the description selects it, as we named it, or as quoted."""
        if not self.exchanges or ask.operation == self.exchanges[0].ask.operation == "ask":
            return None
        first = self.exchanges[0]
        if first.reply.session:
            return first.reply.session
        if self._description.uses("session", first.ask.operation):
            return str(first.values["session"])
        response = first.reply.response
        shown = whole_text(response) + as_text(response.data) + response.stderr
        quoted = next((turn.thread for turn in first.turns if turn.thread in shown), None)
        is_owed = first.reply.outcome == "success" and self._description.uses("session", ask.operation)
        if quoted is None and is_owed:
            raise Obstacle("the first reply shows no session id; say where it is under result.session")
        return quoted

    async def _reply(self, ask: Ask, values: dict[str, Any]) -> Reply:
        if self._not_started:
            return Reply(outcome="failure", response=self._not_started)
        allowance = values["timeout"] if "timeout" in ask.options and values["timeout"] else 0
        call = asyncio.ensure_future(self._call(ask, values))
        try:
            if ask.role == "judged" and self._case.interrupt and await self._stalls_first(call):
                await self._interrupt(ask, values)
                return self._unanswered("interrupted", self._case.interrupt)
            response = await self._watchdog.wait(call, min(allowance, AMPLE_TIMEOUT))
        except Hung as hung:
            return self._unanswered("hung", str(hung))
        finally:
            call.cancel()
        response = structs.replace(response, out_file=_read_out_file(values["out_file"]))
        return interpret(response, self._description.rules(ask.operation))

    async def _call(self, ask: Ask, values: dict[str, Any]) -> Response:
        poll, rules = self._description.operations[ask.operation].poll, self._description.rules(ask.operation)
        response = await self._driver.send(self._description.operations[ask.operation], values)
        if poll is None or response.failed:
            return response
        if rules.job:
            values["job"] = select(rules.job, response)
            if values["job"] is None:
                return structs.replace(response, signal=f"{response.signal}, but no job id", failed=True)
        while not ((response := await self._driver.send(poll, values)).failed or holds(poll.done, response)):
            await asyncio.sleep(poll.every)
        job_failed = poll.failed is not None and holds(poll.failed, response)
        if poll.then and not response.failed:
            response = await self._driver.send(poll.then, values)
        return structs.replace(response, signal="the job failed", failed=True) if job_failed else response

    async def _stalls_first(self, call: asyncio.Future[Response]) -> bool:
        stalled = asyncio.ensure_future(self._watchdog.stalled())
        try:
            either: list[asyncio.Future[Any]] = [call, stalled]
            await self._watchdog.wait(asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED))
        finally:
            stalled.cancel()
        return not call.done()

    async def _interrupt(self, ask: Ask, values: dict[str, Any]) -> None:
        request = self._description.operations[ask.operation].cancel
        if request and self._case.interrupt == "cancel":
            if self._description.rules(ask.operation).job:
                await self._watchdog.wait(_until(lambda: values["job"] != ""))
            await self._watchdog.wait(self._driver.send(request, values))
        else:
            await self._driver.interrupt(str(self._case.interrupt))

    def _unanswered(self, outcome: Outcome, why: str) -> Reply:
        return Reply(outcome=outcome, response=structs.replace(self._driver.so_far(), signal=why))

    async def _survivors(self, cue: Cue) -> tuple[Call, ...]:
        """The CLIs that stay in mid-turn although the bridge is given time to end them."""

        def in_mid_turn() -> tuple[Call, ...]:
            return tuple(
                {turn.call: None for turn in cue.turns if turn.ended is None and turn.call.ended is None}
            )

        with suppress(Hung):
            await self._watchdog.wait(_until(lambda: not in_mid_turn()))
        return in_mid_turn()


async def _until(condition: Callable[[], bool]) -> None:
    while not condition():
        await asyncio.sleep(0.01)


def _read_out_file(path: str) -> str:
    try:
        with Path(path).open(encoding="utf-8", errors="replace") as file:
            return file.read(MAX_REPLY_BYTES)
    except OSError:
        return ""
