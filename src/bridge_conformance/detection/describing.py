"""Detection's side of the worker process."""

from collections.abc import Mapping

from msgspec import structs

from bridge_conformance.cases import Bridge
from bridge_conformance.detection.bundled import path_variables
from bridge_conformance.detection.command import describe_command
from bridge_conformance.detection.drafts import Detected
from bridge_conformance.detection.probes import Prober
from bridge_conformance.detection.server import describe_server
from bridge_conformance.engine.engine import open_engine
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.shipped import Cli


async def describe(bridge: Bridge, versions: Mapping[Cli, str]) -> Detected:
    """A bridge that starts a CLI of its own is tried again with each variable that might redirect it."""
    blank = bridge.description
    attempt = describe_server if blank.mcp else describe_command
    async with open_engine(FakePlayer()) as engine:
        prober = Prober(engine, bridge.here, versions)
        detected = await attempt(prober, blank)
        cli = detected.description.cli[0]
        for name in path_variables(bridge, cli) if detected.brings_own_cli else ():
            setting = {name: f"{{fake.{cli}}}"}
            redirected = await attempt(prober, structs.replace(blank, env=blank.env | setting))
            if not redirected.brings_own_cli:
                note = f"It prefers a {cli} of its own, so {name} is set to {setting[name]}."
                return Detected(redirected.description, (note, *redirected.notes))
        return detected
