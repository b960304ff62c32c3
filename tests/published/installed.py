"""Where the published bridges lie, and how each is installed and run."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import released_clis
from support import SCRIPTS

from bridge_conformance.shipped import CATALOG, CLIS, choose_releases
from bridge_conformance.spec.description import Description
from bridge_conformance.spec.reader import read

_DEFAULT = released_clis.CACHE / "bridge-conformance/bridges"
FOLDER = Path(os.environ.get("BRIDGE_CONFORMANCE_BRIDGES") or _DEFAULT).absolute()
DESCRIPTIONS = {
    path.stem: read(path, Description)
    for path in sorted((CATALOG / "bridges").glob("*.yaml"), key=lambda path: path.stem)
}
# Installers need the user's settings, from which the tests hide everything else.
_USER_ENVIRONMENT = dict(os.environ)


def folder(name):
    """Descriptions with one install line share the folder of the first."""
    line = DESCRIPTIONS[name].install
    return FOLDER / next(other for other in DESCRIPTIONS if DESCRIPTIONS[other].install == line)


def install(name):
    """Whether the bridge is there. Only one from a registry is installed, and without its install scripts."""
    installer, *words = shlex.split(DESCRIPTIONS[name].install)
    packages, target = [word for word in words if "@" in word or "==" in word], folder(name)
    if target.exists() or not packages:
        return target.exists()
    if installer == "npm":
        steps = [["npm", "install", *released_clis.NPM_OPTIONS, "--prefix", target, *packages]]
    else:
        steps = [
            [sys.executable, "-m", "venv", target],
            [target / "bin/pip", "install", "--quiet", *packages],
        ]
    try:
        for step in steps:
            subprocess.run(step, env=_USER_ENVIRONMENT, check=True)
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        raise
    return True


def run(name, *options, clis=()):
    """The results of `bridge-conformance run NAME`, from the bridge's folder."""
    here = folder(name)
    path = [*(cli.parent for cli in clis), here / "bin", here / "node_modules/.bin"]
    path += [Path(shutil.which("node")).parent, "/usr/bin", "/bin"]
    with tempfile.TemporaryDirectory() as home:
        report = Path(home, "report.json")
        done = subprocess.run(
            [SCRIPTS / "bridge-conformance", "run", name, "--json", report, *options],
            cwd=here,
            env={"PATH": os.pathsep.join(map(str, path)), "HOME": home, "LANG": "C.UTF-8"},
            capture_output=True,
            text=True,
        )
        if not report.exists():
            raise RuntimeError(done.stderr)
        return json.loads(report.read_text())["results"]


def must_failures(results):
    return [r for r in results if r["verdict"] == "fail" and (r["level"] == "must" or r["claim"])]


def on_released_clis(name, results):
    """The same results again with --real, each on the release that the fake had played."""

    def release(result):
        return result["cli"], result["cli_version"]

    again = []
    for (cli, version), group in groupby(sorted(results, key=release), release):
        ids = [result["id"] for result in group]
        versions = {other: choose_releases(other, None)[0] for other in CLIS} | {cli: version}
        clis = [released_clis.ensure(one, versions[one], _USER_ENVIRONMENT) for one in DESCRIPTIONS[name].cli]
        again += [r for r in run(name, "--real", "-k", " or ".join(ids), clis=clis) if r["id"] in ids]
    return again
