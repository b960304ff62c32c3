"""`codex app-server`."""

import platform
import signal
import sys
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from bridge_conformance.fakes.codex import options
from bridge_conformance.fakes.codex.app_server import account, requests
from bridge_conformance.fakes.codex.app_server.threads import Respond, Threads
from bridge_conformance.fakes.codex.app_server.wire import Wire
from bridge_conformance.fakes.codex.argv import Arguments
from bridge_conformance.fakes.codex.config_keys import BadConfig
from bridge_conformance.fakes.codex.instance import Codex
from bridge_conformance.fakes.codex.rpc import Json, Misshapen, Peer, Refused, check_variant, decoded
from bridge_conformance.fakes.codex.settings import Settings, Wishes
from bridge_conformance.fakes.process import Signalled, Unmodelled

_MODELLED_FLAGS = {"--config", "--enable", "--disable", "--stdio", "--listen", "--analytics-default-enabled"}
Handler = Callable[[Any, Respond], Awaitable[None]]


async def run_app_server(codex: Codex, arguments: Arguments) -> int:
    for flag in arguments.levels[-1].keys() - _MODELLED_FLAGS:
        raise Unmodelled(f"`codex app-server {flag}`")
    if arguments.last("--listen") not in (None, "stdio://"):
        raise Unmodelled("an app-server that listens elsewhere than on stdio")
    wire = Wire(codex, Peer(codex, {}, "codex_app_server_transport::transport"))
    server = _Server(wire, Threads(wire, options.overrides(codex, arguments)))
    try:
        async with codex.process.catching(signal.SIGTERM):
            await wire.peer.serve(server.handle, finish_turns=False)
    except Signalled:
        pass
    return 0


class _Server:
    def __init__(self, wire: Wire, threads: Threads) -> None:
        self.wire = wire
        self.codex = codex = wire.codex
        self.threads = threads
        self.capabilities: requests.Capabilities | None = None  # None until it is initialized
        # A method whose type is None takes no parameters.
        self.methods: dict[str, tuple[type | None, Handler]] = {
            "initialize": (requests.Initialize, self._initialize),
            "thread/start": (requests.ThreadStart, threads.start),
            "thread/resume": (requests.ThreadResume, threads.resume),
            "thread/read": (requests.ThreadRead, threads.read),
            "thread/list": (requests.ThreadList, threads.list_saved),
            "thread/loaded/list": (requests.Page, threads.list_loaded),
            "thread/name/set": (requests.ThreadName, threads.set_name),
            "thread/unsubscribe": (requests.OfThread, threads.unsubscribe),
            "thread/archive": (requests.OfThread, threads.archive),
            "turn/start": (requests.TurnStart, threads.start_turn),
            "turn/interrupt": (requests.TurnInterrupt, threads.interrupt),
            "review/start": (requests.ReviewStart, threads.start_review),
            "account/read": (requests.Params, _answer(lambda _: account.account(codex, self._settings()))),
            "getAuthStatus": (
                requests.Params,
                _answer(lambda _: account.auth_status(codex, self._settings())),
            ),
            "account/rateLimits/read": (None, _answer(self._rate_limits)),
            "config/read": (requests.ConfigRead, _answer(self._config)),
            "configRequirements/read": (None, _answer(lambda _: wire.shaped("configRequirements/read"))),
            "model/list": (requests.ModelList, _answer(lambda page: account.models(codex, page))),
        }

    async def handle(self, message: Json) -> None:
        async def respond(result: Json) -> None:
            await self.wire.peer.send(id=message["id"], result=result)

        try:
            if "id" in message:
                await self._dispatch(message["method"], message.get("params"), respond)
            return
        except Misshapen as problem:
            refusal = Refused(f"Invalid request: {problem}")
        except BadConfig as problem:
            refusal = Refused(f"failed to load configuration: {problem}")
        except Refused as problem:
            refusal = problem
        self.wire.peer.note_rejection(str(refusal))
        await self.wire.peer.send(error=refusal.error, id=message["id"])

    async def _dispatch(self, method: str, params: Any, respond: Respond) -> None:
        release = self.codex.release
        check_variant(method, release.methods)
        kind, handler = self.methods.get(method, (None, None))
        if kind and params is None:
            raise Misshapen("missing field `params`")
        request = decoded(params, kind) if kind else None
        if (self.capabilities is None) != (method == "initialize"):
            raise Refused("Already initialized" if self.capabilities else "Not initialized")
        if self.capabilities and not self.capabilities.experimental_api:
            fields = [name for name, value in params.items() if value not in (None, False)] if kind else []
            for used in filter(
                release.experimental.__contains__, [method, *(f"{method}.{f}" for f in fields)]
            ):
                raise Refused(f"{used} requires experimentalApi capability")
        if handler is None:
            raise Unmodelled(f"the app-server's `{method}`")
        await handler(request, respond)

    async def _initialize(self, params: requests.Initialize, respond: Respond) -> None:
        client = params.client_info
        self.capabilities = params.capabilities or requests.Capabilities()
        self.wire.muted = self.capabilities.opt_out_notification_methods or []
        self.threads.client = client.name
        await respond(
            {
                "userAgent": self.codex.user_agent(client.name, client.name, client.version),
                "codexHome": str(self.codex.home),
                "platformFamily": "unix",
                "platformOs": "macos" if sys.platform == "darwin" else sys.platform,
            }
        )
        machine = {"serverName": platform.node(), "installationId": str(uuid.uuid4())}
        await self.wire.notify("remoteControl/status/changed", **self.wire.shaped("remoteControl", **machine))

    def _settings(self, cwd: str | None = None) -> Settings:
        return self.codex.resolve(Wishes(self.codex.folder(cwd), overrides=self.threads.overrides))

    def _config(self, params: requests.ConfigRead) -> Json:
        if params.include_layers:
            raise Unmodelled("the layers of the config")
        return account.config(self.codex, self._settings(params.cwd))

    def _rate_limits(self, params: None) -> Json:
        login = "chatgpt" if account.has_key(self.codex, self._settings()) else "codex account"
        raise Refused(f"{login} authentication required to read rate limits")


def _answer(result: Callable[[Any], Json]) -> Handler:
    return lambda params, respond: respond(result(params))
