"""Describes an MCP server: its call, options, jobs and resume."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from bridge_conformance.detection import options, signals
from bridge_conformance.detection.drafts import Detected, Undecided, merged
from bridge_conformance.detection.options import Guess
from bridge_conformance.detection.probes import (
    SLOW_ANSWER,
    Prober,
    answer_returned,
    cli_started,
    prompt_arrived,
    what_came_back,
)
from bridge_conformance.detection.results import learn_rules, play_failures
from bridge_conformance.detection.tools import (
    MAX_TRIED,
    Parameter,
    Tool,
    asking_tools,
    cancelling_tool,
    for_cli,
    polling_tools,
    read_tools,
    resuming_tools,
)
from bridge_conformance.shipped import CLIS, Cli
from bridge_conformance.spec.description import Description, Operation, Poll, Request, ResultRules
from bridge_conformance.spec.placeholders import escape
from bridge_conformance.text import shortened
from bridge_conformance.trace import Exchange, Trace

_TEMPLATES = {"workspace": "{workspace}", "model": "{model}", "session": "{session}"}


async def describe_server(prober: Prober, blank: Description) -> Detected:
    listing = await prober.call(blank)
    if listing.judged.reply.outcome != "success":
        raise Undecided(f"it did not start as an MCP server on stdio ({what_came_back(listing)})")
    tools = read_tools(listing.wire.tools)
    candidates = [tool for tool in asking_tools(tools, blank.name) if _arguments(tool, {}) is not None]
    misses = []
    for tool in candidates[:MAX_TRIED]:
        server = _Server(prober, structs.replace(blank, cli=(*tool.clis, *CLIS)[:1]), tools, tool)
        plain = await server.first_call()
        if cli := cli_started(plain):
            return await _on_each_cli(server, plain, cli, candidates)
        misses.append(f"{tool.name} started no turn on codex or claude ({what_came_back(plain)})")
    offered = shortened(", ".join(tool.signature for tool in tools), 600) or "none"
    saw = "; ".join(misses) or "no tool clearly takes a prompt for codex or claude, so none was called"
    raise Undecided(f"{saw}. Its tools: {offered}")


async def _on_each_cli(server: "_Server", plain: Trace, cli: Cli, candidates: Sequence[Tool]) -> Detected:
    """The other CLI is tried if the same tool offers it, or another tool is named after it."""

    async def on_other(other: Cli) -> Detected | None:
        named = (tool for tool in candidates if other in tool.name.lower() and cli not in tool.name.lower())
        tool = server.tool if server.tool.cli_parameter and other in server.tool.clis else next(named, None)
        if tool is None:
            return None
        twin = _Server(server.prober, structs.replace(server.draft, cli=(other,)), server.tools, tool)
        trace = await twin.first_call()
        return await twin.describe(trace, other) if cli_started(trace) == other else None

    other = next(other for other in CLIS if other != cli)
    first, second = await asyncio.gather(server.describe(plain, cli), on_other(other))
    return merged(first, second) if second else first


@dataclass
class _Server:
    """What is known so far of one tool on one CLI."""

    prober: Prober
    draft: Description
    tools: Sequence[Tool]
    tool: Tool
    poll: Poll | None = None
    cancel: Request | None = None

    async def first_call(self) -> Trace:
        """With only the arguments that it requires, and polled if it starts a job."""
        trace = await self.prober.call(self._draft_with([]))
        if answer_returned(trace.judged) or trace.judged.reply.outcome != "success":
            return trace
        return await self._as_job(trace.judged) or trace

    async def describe(self, plain: Trace, cli: Cli) -> Detected:
        self.draft, self.tools = structs.replace(self.draft, cli=(cli,)), for_cli(self.tools, cli)
        good = plain.judged
        if not (prompt_arrived(good) and answer_returned(good)):
            return Detected.unconfirmed(self._draft_with([]), plain)
        failures, chosen, timeout = await asyncio.gather(
            play_failures(self.prober, self._draft_with([]), good),
            options.confirm_options(self.prober, self.tool, good, self._draft_with),
            options.confirm_timeout(self.prober, self.tool, self._draft_with),
        )
        rules, on_rules = learn_rules(good, [*failures, *timeout.failures])
        rules = structs.replace(rules, job=self.draft.result.job)
        self.draft = structs.replace(self.draft, result=rules, min_timeout=timeout.min_timeout)
        description, on_resume = await self._with_resume([*chosen.kept, *timeout.kept])
        return Detected(description, (*on_rules, *chosen.notes, *timeout.notes, *on_resume))

    def _draft_with(self, guesses: Sequence[Guess], **templates: str) -> Description:
        templates = {guess.role: guess.template for guess in guesses} | templates
        draft = structs.replace(self.draft, operations={"ask": self._operation(self.tool, templates)})
        if (model := self.tool.parameter("model")) and model.choices and "model" in draft.features():
            draft = structs.replace(draft, models={draft.cli[0]: options.model_for(model, draft.cli[0])})
        return draft

    def _operation(self, tool: Tool, templates: Mapping[str, str]) -> Operation:
        arguments = _arguments(tool, templates)
        return Operation(tool=escape(tool.name), args=arguments, poll=self.poll, cancel=self.cancel)

    async def _as_job(self, started: Exchange) -> Trace | None:
        tools = for_cli(self.tools, self.draft.cli[0])
        requests = []
        for tool in polling_tools(tools):
            parameter = tool.parameter("job")
            if job := parameter and signals.job_selector(started.reply.response, parameter.name):
                requests.append(_about_job(tool))
                self.draft = structs.replace(self.draft, result=ResultRules(job=self.draft.result.job or job))
        if trace := await self._poll_for_answer(requests):
            stopper = cancelling_tool(tools)
            self.cancel = _about_job(stopper) if stopper else None
            return trace
        self.draft, self.poll = structs.replace(self.draft, result=ResultRules()), None
        return None

    async def _poll_for_answer(self, requests: Sequence[Request]) -> Trace | None:
        """One of them must say when the job has ended. The answer may come with that, or from another."""
        for request in requests:
            self.poll = Poll(tool=request.tool, args=request.args, done=signals.ANY_END)
            trace = await self.prober.call(self._draft_with([]), SLOW_ANSWER)
            if (status := signals.job_status(trace.judged.reply.response)) is None:
                continue
            self.poll = structs.replace(self.poll, done=status.done)
            if answer_returned(trace.judged):
                return trace
            for other in (other for other in requests if other is not request):
                self.poll = structs.replace(self.poll, failed=status.failed, then=other)
                if answer_returned((trace := await self.prober.call(self._draft_with([]))).judged):
                    return trace
        return None

    async def _with_resume(self, guesses: Sequence[Guess]) -> tuple[Description, list[str]]:
        """Resumed by the id in the first reply or else, if the tool takes one, by an id that we invent."""
        plain, templates = self._draft_with(guesses), {guess.role: guess.template for guess in guesses}
        openings = [plain] * bool(plain.result.session)
        if self.tool.parameter("session"):
            invented = self._draft_with(guesses, session="{session}")
            openings.append(structs.replace(invented, result=structs.replace(plain.result, session=None)))
        tools = [tool for tool in resuming_tools(self.tools, self.tool) if _arguments(tool, {}) is not None]
        for tool in tools:
            # An argument of the same name and kind means the same here as in the first call.
            alike = {role: text for role, text in templates.items() if _alike(tool, self.tool, role)}
            fewest = {role: text for role, text in alike.items() if role == "workspace"}
            for opening in openings or [plain]:
                for passed in [alike, fewest][: 1 + (alike != fewest)]:
                    resume = self._operation(tool, passed | {"session": "{session}"})
                    draft = structs.replace(opening, operations=opening.operations | {"resume": resume})
                    trace = await self.prober.ask_then_resume(draft)
                    if _tried_to_resume(trace):
                        return draft, []
                    if trace.obstacle or trace.judged.turns:
                        break
        note = "No call continued the first one's thread. If {} can, add a `resume` operation."
        plain = structs.replace(plain, result=structs.replace(plain.result, session=None))
        return plain, [note.format(tool.name) for tool in tools[:1]]


def _arguments(tool: Tool, templates: Mapping[str, str]) -> dict[str, Any] | None:
    """The prompt, these roles and whatever else is required; None if that cannot be guessed."""
    arguments: dict[str, Any] = {}
    for role, template in ({"prompt": "{prompt}"} | _TEMPLATES | dict(templates)).items():
        parameter = tool.parameter(role)
        if parameter and (parameter.required or role == "prompt" or role in templates):
            arguments[parameter.name] = template
    if chooser := tool.cli_parameter:
        arguments[chooser.name] = "{cli}"
    for parameter in tool.parameters:
        if parameter.required and parameter.name not in arguments:
            arguments[parameter.name] = _required_value(tool, parameter)
    return None if None in arguments.values() else tool.wrapped(arguments)


def _required_value(tool: Tool, parameter: Parameter) -> object:
    if parameter is tool.parameter("timeout"):
        return options.timeout_template(parameter)
    if parameter is tool.parameter("sandbox") and (template := options.sandbox_template(parameter)):
        return template
    known = [parameter.schema.get("default"), *parameter.harmless_choices]
    known += [False] * parameter.takes("boolean") + [[]] * parameter.takes("array")
    value = next((value for value in known if value is not None), None)
    return escape(value) if isinstance(value, str) else value


def _about_job(tool: Tool) -> Request:
    arguments = {parameter.name: "{job}" for parameter in [tool.parameter("job")] if parameter}
    return Request(tool=escape(tool.name), args=tool.wrapped(arguments))


def _alike(tool: Tool, other: Tool, role: str) -> bool:
    one, two = tool.parameter(role), other.parameter(role)
    return one is not None and two is not None and (one.name, one.choices) == (two.name, two.choices)


def _tried_to_resume(trace: Trace) -> bool:
    """A resume that the CLI refuses is the bridge's fault, and for the checks to report."""
    if trace.obstacle:
        return False
    threads = {turn.thread for turn in trace.first("before").turns}
    continued = any(turn.resumed or turn.thread in threads for turn in trace.judged.turns)
    return continued or any(call.rejected and threads & {*call.argv} for call in trace.judged.calls)
