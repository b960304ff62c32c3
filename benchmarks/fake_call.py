"""One call of a fake, against a bare Python start and the other ways to stand in for a CLI."""

import asyncio
import logging
import os
import shutil
import sys
import tempfile
from pathlib import Path

from cmd_mox import CmdMox
from measure import SCRIPTS, command, interleaved, ratios
from released_clis import executable

from bridge_conformance.engine.network import keep_to_loopback
from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.shipped import one_release_each
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.upstream.player import RealPlayer

EXEC = "codex exec --skip-git-repo-check"
CALLS = [
    *(f"{EXEC} hello", f"{EXEC} --json hello", f"{EXEC} -o out.txt hello", "claude -p hello"),
    *("claude -p --output-format json hello", "claude -p --output-format stream-json --verbose hello"),
]


async def compare(folder):
    versions, node = one_release_each({}, {}), shutil.which("node")
    released = RealPlayer({cli: executable(cli, version) for cli, version in versions.items()})
    (stub := folder / "stub.js").write_text('console.log("hello")')

    def call(venue, line):
        cli, *arguments = line.split()
        env = venue.environment({"PATH": f"{Path(node).parent}:{os.defpath}", "HOME": str(venue.stage.home)})
        return command(venue.executables / cli, *arguments, env=env, cwd=folder)

    async with (
        open_venue(folder / "fake", Cue(find_scenario("answer")), versions, FakePlayer()) as fake,
        open_venue(folder / "real", Cue(find_scenario("answer")), versions, released) as real,
    ):
        with CmdMox() as mox:
            mox.stub("stubbed").returns(stdout="hello")
            mox.replay()
            actions = {
                "`python -I -S -c pass`": command(Path(sys.executable).resolve(), "-I", "-S", "-c", "pass"),
                **{
                    f"fake `{line.replace(' --skip-git-repo-check', '')}`": call(fake, line) for line in CALLS
                },
                "a Node stub of one line": command(node, stub),
                "cmd-mox": command("stubbed", env={**os.environ, "PATH": f"{SCRIPTS}:{os.environ['PATH']}"}),
                "released `codex exec --json`": call(real, CALLS[1]),
                "released `claude -p`": call(real, CALLS[3]),
            }
            ratios("One call", await asyncio.to_thread(interleaved, actions, 30))


if __name__ == "__main__":
    logging.disable()  # cmd-mox logs its own readiness probe as an error
    keep_to_loopback()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(compare(Path(scratch)))
