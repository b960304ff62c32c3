"""The fake `claude`."""

from bridge_conformance.fakes.claude.home import furnish
from bridge_conformance.fakes.process import Process, Unmodelled
from bridge_conformance.fakes.stage import Stage

__all__ = ["furnish", "main"]


async def main(process: Process, stage: Stage) -> int:
    raise Unmodelled(" ".join(process.call.argv))
