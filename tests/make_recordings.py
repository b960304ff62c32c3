"""Records the released CLIs on the shipped scenarios, into recordings/. `make recordings` runs it.

Name scenarios to record only those.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from released_clis import ensure, executable
from support import ROOT, harness

from bridge_conformance.engine.network import keep_to_loopback
from bridge_conformance.shipped import version_key
from bridge_conformance.spec.scenario import find_scenario, shipped_scenarios
from bridge_conformance.upstream.limits import few_retries, unplayable

FOLDER = ROOT / "recordings"
MAX_BYTES = 8 * 1024  # of a recording that is worth committing
CALLS = {
    "codex": ["exec", "--json", "Say something."],
    "claude": ["-p", "Say something.", "--output-format", "stream-json", "--verbose"],
}


def command(cli, scenario):
    return ["env", *(f"{name}={value}" for name, value in few_retries(scenario).items()), cli, *CALLS[cli]]


def wanted(names):
    """On the newest release that a scenario names. Of those that differ only in words, one is enough."""
    seen = set()
    for name in names or sorted(shipped_scenarios(), key=len):
        scenario = find_scenario(name)
        steps = [step for turn in scenario.turns[:1] for step in turn.steps]
        shape = tuple((step.kind, step.http, step.code, step.times, step.signal, step.exit) for step in steps)
        ends = not any(step.stall for step in steps)  # without a caller to stop it
        for cli, versions in ((scenario.origin and scenario.origin.recorded) or {}).items():
            key = cli, max(versions, key=version_key), shape, scenario.config.logged_in
            if ends and key not in seen and scenario.config.installed and not unplayable(scenario, cli):
                seen.add(key)
                yield name, *key[:2]


def record(name, cli, version):
    with tempfile.TemporaryDirectory() as folder:
        workspace, programs, file = (
            Path(folder, "workspace"),
            Path(folder, "bin"),
            Path(folder, "recorded.yaml"),
        )
        subprocess.run(["git", "init", "--quiet", workspace], check=True)
        programs.mkdir()
        (programs / cli).symlink_to(executable(cli, version))
        path = os.pathsep.join(map(str, [programs, Path(shutil.which("node")).parent, "/usr/bin", "/bin"]))
        call = command(cli, find_scenario(name))
        done = harness("record", file, "--upstream", name, "--", *call, cwd=workspace, env={"PATH": path})
        if not file.exists():
            sys.exit(f"{name} on {cli} {version}:\n{done.stderr}")
        target = FOLDER / cli / f"{name}.yaml"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)
        if file.stat().st_size <= MAX_BYTES:
            shutil.copyfile(file, target)


if __name__ == "__main__":
    jobs = list(wanted(sys.argv[1:]))
    for cli, version in {job[1:] for job in jobs}:
        ensure(cli, version)
    keep_to_loopback()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda job: record(*job), jobs))
