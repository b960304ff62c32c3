"""What one claude process has resolved from its command line, and what it remembers between turns."""

import asyncio
from dataclasses import dataclass, field

from bridge_conformance.fakes.claude.callbacks import Callbacks
from bridge_conformance.fakes.claude.grammar import Arguments
from bridge_conformance.fakes.claude.output import Output, now
from bridge_conformance.fakes.claude.permissions import Permissions
from bridge_conformance.fakes.claude.release import Json, Release
from bridge_conformance.fakes.claude.settings import Home, Settings
from bridge_conformance.fakes.claude.threads import Thread, new_id
from bridge_conformance.fakes.play import Play
from bridge_conformance.fakes.process import Process, Unmodelled
from bridge_conformance.fakes.records import Turn
from bridge_conformance.fakes.stage import Stage

EFFORTS = ("low", "medium", "high", "xhigh", "max")
_LONG_CONTEXT = "[1m]"
_OPT_OUTS = ("--safe-mode", "--bare", "--disable-slash-commands", "--strict-mcp-config")


@dataclass
class Session:
    process: Process
    stage: Stage
    release: Release
    args: Arguments
    home: Home
    settings: Settings
    permissions: Permissions
    thread: Thread
    output: Output
    schema: Json | None
    mcp_servers: list[str]
    hooks: set[str]  # the events that have one
    model_wish: str  # an alias or an id
    spent: dict[str, list[int]] = field(default_factory=dict)  # by model: tokens in and out
    spent_lately: dict[str, list[int]] = field(default_factory=dict)  # since the last result
    spent_before: dict[str, list[int]] = field(default_factory=dict)  # by the thread that was resumed
    callbacks: Callbacks | None = None
    results: int = 0
    subagents: int = 0
    subagents_done: int = 0
    interruptible: asyncio.Timeout | None = None  # expiring it stops the turn that is running

    @property
    def duplex(self) -> bool:
        return self.args.one("--input-format") == "stream-json"

    @property
    def background(self) -> bool:
        return "--bg" in self.args

    @property
    def alias(self) -> str | None:
        alias = self.model_wish.strip().lower()
        return alias if alias in self.release.aliases else None

    @property
    def model(self) -> str:
        return self.resolve(self.model_wish)

    def resolve(self, wish: str) -> str:
        """The model that claude reports for an alias or an id."""
        alias = wish.strip().lower()
        if alias == "opusplan":
            alias = "opus" if self.permissions.mode == "plan" else "sonnet"
        if alias not in self.release.aliases:
            return wish.strip()
        family = "opus" if alias == "default" else alias.removesuffix(_LONG_CONTEXT)
        return (
            self.settings.env.get(f"ANTHROPIC_DEFAULT_{family.upper()}_MODEL") or self.release.aliases[alias]
        )

    @property
    def effort(self) -> str | None:
        model, settings = self.release.model(self.model), self.settings
        wishes = (
            settings.env.get("CLAUDE_CODE_EFFORT_LEVEL"),
            (self.args.one("--effort") or "").lower(),
            settings.values.get("effortLevel"),
            None if model.has_effort_per_turn else settings.user_effort,
        )
        return model.effort and next((str(wish) for wish in wishes if wish in EFFORTS), model.effort)

    @property
    def plugins(self) -> dict[str, bool]:
        off = "--safe-mode" in self.args or "--bare" in self.args
        return {name: on and not off for name, on in self.settings.plugins.items()}

    def begin(self, prompt: str) -> Play:
        """Record a turn, and get its script."""
        turn = Turn(
            call=self.process.call,
            surface="--bg" if self.background else f"-p {self.output.format}",
            prompt=prompt,
            model=on_the_wire(self.model),
            model_alias=self.alias if self.alias != "default" else None,
            effort=self.effort,
            sandbox=self.permissions.mode,
            access=self.permissions.access,
            cwd=str(self.home.cwd),
            thread=self.thread.id,
            resumed=self.thread.has_turns,
            duplex=self.duplex,
            structured=self.output.format != "text",
            settings={
                "deny": list(self.permissions.deny),
                "plugins": self.plugins,
                "opt_outs": [flag for flag in _OPT_OUTS if flag in self.args],
                "background": self.background,
            },
        )
        stamp = {"uuid": new_id(), "timestamp": now(), "permissionMode": turn.sandbox}
        self._keep({"role": "user", "content": prompt}, **stamp)
        return self.stage.begin(turn)

    def reach(self, *events: str) -> None:
        """A hook could change anything that follows, and the fake runs none."""
        for event in self.hooks.intersection(events):
            raise Unmodelled(f"{event} hooks")

    def ids(self) -> Json:
        """For the records that have these two in this order, or before other fields."""
        return {"session_id": self.thread.id, "uuid": new_id()}

    async def emit(self, kind: str, **fields: object) -> None:
        await self.output.emit({"type": kind, **fields} | {"uuid": new_id(), "session_id": self.thread.id})

    async def system(self, subtype: str, **fields: object) -> None:
        await self.announce("system", subtype=subtype, **fields)

    async def announce(self, kind: str, **fields: object) -> None:
        ids = {"uuid": new_id(), "session_id": self.thread.id}
        await self.output.emit({"type": kind, **fields} | ids | {"written_at": now()})

    async def message(self, message: Json, **fields: object) -> None:
        """Print an assistant's or a user's message, and keep it in the thread."""
        stamp = {"uuid": new_id(), "timestamp": now()}
        self._keep(message, **stamp)
        head = {"type": message["role"], "message": message, "parent_tool_use_id": None}
        await self.output.emit(head | {"session_id": self.thread.id} | stamp | fields)

    def _keep(self, message: Json, **fields: object) -> None:
        self.thread.add({"type": message["role"], "message": message, "cwd": str(self.home.cwd), **fields})


def on_the_wire(model: str) -> str:
    return model.removesuffix(_LONG_CONTEXT)
