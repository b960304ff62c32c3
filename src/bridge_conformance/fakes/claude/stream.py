"""The model's side of a turn: requests, their retries, and the blocks of each response."""

import asyncio
import random
import uuid
from itertools import count

from bridge_conformance.fakes.claude import failures, service
from bridge_conformance.fakes.claude.grammar import number
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.reports import Tally, usage
from bridge_conformance.fakes.claude.session import Session, on_the_wire
from bridge_conformance.fakes.play import json_line
from bridge_conformance.spec.scenario import Step

_DEFAULT_RETRIES = 10
_OVERLOADS_BEFORE_FALLBACK = 3
_BACK_OFF_SHRINKS_BY = 10_000
_ABANDONED_USAGE = """output_tokens_details cache_creation_input_tokens cache_read_input_tokens input_tokens
    iterations output_tokens server_tool_use fallback_credit"""


class Stream:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.tally = Tally()
        self.model = session.model
        self.blocks: list[Json] = []  # of the latest response
        self._id: str | None = None  # of the response that is open
        self._requested = False
        self._retries = 0  # of the current request
        self._partial = "--include-partial-messages" in session.args
        named = [name for name in (session.args.one("--fallback-model") or "").split(",") if name]
        self._named_fallbacks = [session.resolve(name) for name in named]
        older = session.release.model(self.model).steps_down if session.alias else ()
        self._fallbacks = list(self._named_fallbacks or older)

    @property
    def is_open(self) -> bool:
        return self._id is not None

    @property
    def text(self) -> str:
        texts = [block["text"] for block in self.blocks if block["type"] == "text"]
        return "".join(texts if "joins-text-blocks" in self._session.release.quirks else texts[-1:])

    async def request(self) -> None:
        if not self._requested and self._partial:
            await self._session.system("status", status="requesting", **self._session.ids())
        self._requested = True

    async def open(self) -> None:
        if self.is_open:
            return
        await self.request()
        self._id, self.blocks, self._retries = f"msg_{uuid.uuid4().hex}", [], 0
        self.tally.message_ids.append(self._id)
        await self._event({"type": "message_start", "message": self.envelope([])}, ttft_ms=1, **_SHOWN)

    async def say(self, text: str) -> None:
        await self._block({"type": "text", "text": text}, {"type": "text_delta", "text": text})

    async def think(self, text: str) -> None:
        signature = service.THINKING_SIGNATURE
        await self._block(
            {"type": "thinking", "thinking": text, "signature": signature},
            {"type": "thinking_delta", "thinking": text},
            {"type": "signature_delta", "signature": signature},
        )

    async def use(self, tool: str, arguments: Json) -> Json:
        """The model calls a tool, which ends its response."""
        use = await self.begin_use(tool, arguments)
        await self.close("tool_use")
        return use

    async def begin_use(self, tool: str, arguments: Json) -> Json:
        use = {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": tool, "input": arguments}
        await self._block(use, {"type": "input_json_delta", "partial_json": json_line(arguments)[:-1]})
        return use

    async def close(self, stop_reason: str = "end_turn") -> None:
        await self.conclude(stop_reason)
        await self.drop(service.OUTPUT_TOKENS)

    async def conclude(self, stop_reason: str) -> None:
        await self.open()
        delta = {"stop_reason": stop_reason, "stop_sequence": None}
        counts = {"output_tokens": service.OUTPUT_TOKENS}
        await self._event({"type": "message_delta", "delta": delta, "usage": counts})
        self._fallbacks = self._fallbacks if self._named_fallbacks else []  # the model has proved itself
        self.tally.stop_reason = stop_reason

    async def drop(self, tokens_out: int = service.FIRST_OUTPUT_TOKENS) -> None:
        await self._event({"type": "message_stop"})
        self.spend(tokens_out)
        if tokens_out == service.OUTPUT_TOKENS or "counts-broken-responses" in self._session.release.quirks:
            self.tally.tokens_in += service.INPUT_TOKENS
            self.tally.tokens_out += tokens_out
        self._id, self._requested = None, False

    async def abandon(self) -> None:
        """An interrupted response gets a made-up end, and its size is estimated."""
        characters = sum(len(block.get("text") or block.get("thinking", "")) for block in self.blocks)
        self.spend(max(round(characters / 3), service.FIRST_OUTPUT_TOKENS))
        delta = dict.fromkeys(("container", "stop_details", "stop_reason", "stop_sequence"))
        counts = usage(self._session.release, service.INPUT_TOKENS, service.FIRST_OUTPUT_TOKENS)
        counts = {name: counts[name] for name in _ABANDONED_USAGE.split() if name in counts}
        await self._event(
            {"type": "message_delta", "context_management": None, "delta": delta, "usage": counts}
        )
        rest = {"api_message_id": self._id, "from_block_index": len(self.blocks)}
        await self._event({"type": "message_stop"}, api_message_id=self._id, abandoned_blocks=rest)

    async def fail(self, step: Step, times: int | None) -> failures.Failure | None:
        """Fail so many requests, or all. Gives the failure if claude gives up first."""
        session, retried_as = self._session, failures.retried_as(step)
        allowed = number(session.settings.env.get("CLAUDE_CODE_MAX_RETRIES"))
        limit = _DEFAULT_RETRIES if allowed is None else int(allowed)
        silent = 0
        for _ in count() if times is None else range(times):
            await self.request()
            silent += 1
            overloaded = step.http == 529 and self._retries + 1 >= _OVERLOADS_BEFORE_FALLBACK
            if overloaded and self._named_fallbacks and self._fallbacks:
                await self._fall_back(step)
            elif retried_as and self._retries < limit:
                await self._retry(step, retried_as, limit)
            elif silent < session.release.attempts.get(step.http or 0, 1):
                continue
            elif self._fallbacks and step.http in (400, 403, 404, 422):
                await self._fall_back(step)
            else:
                return failures.failure(session, step, self.model)
            silent = 0
        return None

    def spend(self, tokens_out: int) -> None:
        """Count one response."""
        for ledger in (self._session.spent, self._session.spent_lately):
            spent_in, spent_out = ledger.get(self.model, (0, 0))
            ledger[self.model] = [spent_in + service.INPUT_TOKENS, spent_out + tokens_out]

    def envelope(self, content: list[Json]) -> Json:
        message = {
            "id": self._id or f"msg_{uuid.uuid4().hex}",
            "type": "message",
            "role": "assistant",
            "model": on_the_wire(self.model),
            "content": content,
            "stop_reason": None,
            "stop_sequence": None,
            "usage": {"input_tokens": service.INPUT_TOKENS, "output_tokens": service.FIRST_OUTPUT_TOKENS},
        }
        return message | {"context_management": None} if content else message

    async def warn_of_unknown_model(self) -> None:
        session, model = self._session, self.model
        if session.release.knows(model):
            return
        if session.output.format == "text":
            await session.process.err(session.release.messages["unknown_model"].format(model=model) + "\n")
        note = json_line({"model": model, "query_source": "sdk"})
        await session.process.err(f"[claude-code:unrecognized_model] {note}")

    async def _retry(self, step: Step, error: str, limit: int) -> None:
        delay = round(min(500 * 2**self._retries, 32_000) * random.uniform(1, 1.25))
        self._retries += 1
        await self._session.system(
            "api_retry",
            attempt=self._retries,
            max_retries=limit,
            retry_delay_ms=delay,
            error_status=step.http,
            error=error,
            **self._session.ids(),
        )
        await asyncio.sleep(delay / 1000 / _BACK_OFF_SHRINKS_BY)

    async def _fall_back(self, step: Step) -> None:
        original, self.model, self._retries = self.model, self._fallbacks.pop(0), 0
        await self._session.system(
            "model_fallback", uuid=None, **failures.fallback_notice(step, original, self.model)
        )

    async def _block(self, block: Json, *deltas: Json) -> None:
        await self.open()
        index, thinking = len(self.blocks), block["type"] == "thinking"
        self.blocks.append(block)
        self.tally.had_content = True
        blank = {
            key: value if key in ("type", "id", "name") else type(value)() for key, value in block.items()
        }
        shown = _SHOWN if thinking else {}
        await self._event({"type": "content_block_start", "index": index, "content_block": blank}, **shown)
        if thinking:
            tokens = -(-len(block["thinking"]) // 4)
            estimate = {"estimated_tokens": tokens, "estimated_tokens_delta": tokens}
            await self._session.emit("system", subtype="thinking_tokens", **estimate, **self._session.ids())
        for delta in deltas:
            marks = shown if delta is deltas[0] else {}
            await self._event({"type": "content_block_delta", "index": index, "delta": delta}, **marks)
        if block["type"] != "text" or block["text"].strip():
            await self._session.message(
                self.envelope([block]), **(shown and {"thinking_duration_ms": 1} | shown)
            )
        await self._event({"type": "content_block_stop", "index": index})

    async def _event(self, event: Json, **marks: object) -> None:
        if self._partial:
            fields: Json = {"event": event, "session_id": None, "parent_tool_use_id": None, "uuid": None}
            fields |= {**marks, "api_message_id": self._id}
            await self._session.emit("stream_event", **fields)


_SHOWN: Json = {"thinking_display": "updates"}
