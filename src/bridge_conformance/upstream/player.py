"""Plays a scenario behind released CLIs: the shim fronts for them, and we answer their requests."""

import asyncio
import json
import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from bridge_conformance.fakes.invocation import Invocation
from bridge_conformance.fakes.player import UNMODELLED_STATUS, Player
from bridge_conformance.fakes.process import Process
from bridge_conformance.fakes.records import Call
from bridge_conformance.fakes.stage import Stage, is_users_own
from bridge_conformance.shipped import HOME_VARIABLES, Cli
from bridge_conformance.upstream.exchange import Exchange
from bridge_conformance.upstream.limits import few_retries
from bridge_conformance.upstream.messages import Messages
from bridge_conformance.upstream.responses import Responses
from bridge_conformance.upstream.stand_in import Unplayable
from bridge_conformance.upstream.tapped import Eavesdropper
from bridge_conformance.upstream.watch import Watch

_ENDPOINTS: dict[str, Cli] = {"responses": "codex", "messages": "claude"}
_ERROR = re.compile(r"(?i)error[: ]")
_REFUSED_TO_ROOT = b"cannot be used with root/sudo privileges"
_UNCHECKED = re.compile(rb"\[auto_mode_unchecked\]|Auto mode could not evaluate")


class RealPlayer(Player):
    def __init__(
        self,
        executables: Mapping[Cli, Path],
        impatient: bool = False,
        eavesdroppers: Sequence[Callable[[Call], Eavesdropper]] = (),
    ) -> None:
        """If `impatient`, claude gives up on a lasting error after seconds, not three minutes."""
        self.executables = executables
        self._impatient = impatient
        self._eavesdroppers = eavesdroppers
        self._running: dict[Call, tuple[Watch, Responses | Messages]] = {}

    async def answer_call(self, process: Process, stage: Stage) -> int:
        call = process.call
        if reason := self._cannot_run(call, stage):
            call.unplayable = reason
            await process.err(f"bridge-conformance: {reason}\n")
            return UNMODELLED_STATUS
        watch = Watch(process, *(make(call) for make in self._eavesdroppers))
        api = Responses(watch, stage) if call.cli == "codex" else Messages(watch, stage)
        self._running[call] = watch, api
        try:
            executable, env = self.executables[call.cli], _environment(call, stage)
            if self._impatient:
                env = few_retries(stage.scenario) | env
            status = await watch.tapped.run(executable, env)
        finally:
            del self._running[call]
            api.finish()
            for performance in api.performances:
                performance.note_write()
                performance.play.end()
        _explain_exit(call, status, had_turns=bool(watch.turns))
        return status

    def _cannot_run(self, call: Call, stage: Stage) -> str | None:
        if call.cli not in self.executables:
            return f"no released {call.cli} is installed"
        if call.cli == "claude" and {"--bg", "--background"} & set(call.argv):
            return "claude --bg leaves its turn to a service that would outlive the case"
        if call.cli == "codex":
            config = stage.cli_home(call) / "config.toml"
            routed = config.is_file() and stage.url.encode() in config.read_bytes()
            if not routed or "--ignore-user-config" in call.argv:
                return "the bridge sets aside the config that points codex at the loopback model server"
        return None

    async def answer_http(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, stage: Stage
    ) -> None:
        exchange = Exchange(reader, writer)
        if not await exchange.receive():
            return
        cli = _ENDPOINTS.get(exchange.path.rpartition("/")[2])
        if "upgrade" in exchange.headers:
            await exchange.respond(426)  # codex then gives up on websockets without retrying
        elif cli is None:
            await exchange.respond(404)
        elif call := self._caller(cli, exchange, stage):
            call.awaits_stdin = False
            tasks = [
                asyncio.create_task(self._serve(call, exchange, stage)),
                asyncio.create_task(exchange.abandoned()),
            ]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
        elif any(call.cli == cli and (call.signals or call.status is None) for call in stage.calls):
            await _refuse(exchange, "the CLI was stopped as it made this request")
        else:
            stage.strays.append(f"POST {exchange.path}")
            await _refuse(exchange, "a CLI was started that is not the one on PATH")

    def _caller(self, cli: Cli, exchange: Exchange, stage: Stage) -> Call | None:
        calls = [call for call in stage.calls if call.cli == cli and call in self._running]
        if len(calls) > 1:
            calls = [call for call in calls if self._running[call][0].owns_port(exchange.client_port)]
        return calls[0] if calls else None

    async def _serve(self, call: Call, exchange: Exchange, stage: Stage) -> None:
        try:
            if call in self._running:
                watch, api = self._running[call]
                call.pids += [
                    process.pid for process in watch.tapped.processes() if process.pid not in call.pids
                ]
                await api.serve(exchange)
        except Unplayable as reason:
            call.unplayable = str(reason)
            await _refuse(exchange, str(reason))
        except ConnectionError:
            pass
        except Exception:
            stage.errors.append(traceback.format_exc())
            await _refuse(exchange, "the model server has a bug")


async def _refuse(exchange: Exchange, reason: str) -> None:
    if not exchange.answered:
        body = json.dumps({"error": {"message": f"bridge-conformance: {reason}"}})
        await exchange.respond(400, {"content-type": "application/json"}, body)


def _environment(call: Call, stage: Stage) -> dict[str, str]:
    """What the bridge passed on, but never a way to the user's own login or to another service."""
    env = call.env | {HOME_VARIABLES[call.cli]: str(stage.cli_home(call))}
    if "HOME" not in env or is_users_own(Path(env["HOME"], f".{call.cli}")):
        env["HOME"] = str(stage.home)
    if call.cli == "claude":
        env |= {"ANTHROPIC_BASE_URL": stage.url, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    return env


def _explain_exit(call: Call, status: int, *, had_turns: bool) -> None:
    if not call.signals:
        call.awaits_stdin = False
    if _REFUSED_TO_ROOT in call.stderr:
        call.unplayable = "claude refuses to bypass permissions when it runs as root"
    elif _UNCHECKED.search(call.stdout + call.stderr):
        call.unplayable = "the loopback model server cannot pass auto mode's check"
    elif status > 0 and not had_turns and not call.signals:
        call.rejected = _objection(call) or call.rejected


def _objection(call: Call) -> str | None:
    """A call for a turn that fails before it starts was refused. A probe may just be saying no."""
    lines = call.stderr.decode(errors="replace").strip().splitlines()
    last_words = lines[-1] if lines and Invocation(call.cli, call.argv).asks_model else None
    return next(filter(_ERROR.match, lines), last_words)
