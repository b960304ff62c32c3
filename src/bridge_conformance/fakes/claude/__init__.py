"""The fake `claude`."""

from bridge_conformance.fakes.process import Process, Unmodelled
from bridge_conformance.fakes.stage import HOME_VARIABLES, Stage
from bridge_conformance.spec.scenario import UserConfig


def furnish(stage: Stage, config: UserConfig) -> dict[str, str]:
    home = stage.home / ".claude"
    home.mkdir(exist_ok=True)
    return {HOME_VARIABLES["claude"]: str(home)}


async def main(process: Process, stage: Stage) -> int:
    raise Unmodelled(" ".join(process.call.argv))
