"""Runs the commands in the README and the guides as they are printed. `make test-manual` runs these."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from released_clis import CACHE, chosen, executable
from support import ROOT, SCRIPTS, user_environment, write_yaml

from bridge_conformance.shipped import CLIS

pytestmark = pytest.mark.manual

# What each command of a page ends with, in order: its status, and words in its output.
OUTCOMES = {
    "README.md": [(1, "Detected codex-mcp-server")],
    "docs/check-a-bridge.md": [
        (1, "Detected ask"),
        (1, "FAIL outcome.failed-turn-fails"),
        (0, "bridge.yaml"),
        (1, "Checking codex-mcp-server"),
        (1, "2: new"),
        (0, "1: reference-command"),
        (1, "codex 0.130.0"),
    ],
    "docs/explore.md": [(1, "explored/scenarios/found-1.yaml")],
    "docs/fake-claude.md": [(0, '"subtype":"api_retry"')],
    "docs/fidelity.md": [(0, "on released codex"), (0, " 0 different"), (0, " 0 different")],
    "docs/pytest.md": [(0, "passed")] * 4,
    "docs/record.md": [(0, "Wrote outage.yaml"), (1, "Does not conform")],
    "docs/reports.md": [(0, "known"), (0, "Conforms"), (0, "")],
    "docs/scenarios.md": [(0, "turn.completed"), (0, "Mine."), (0, "answer-")],
}
NOT_RUN = re.compile(
    r"CMD\.\.\.|LOG"  # a synopsis
    r"|^reference-bridge |ssh="  # needs a login
    r"|^pip install|^npm install|^make |run codex-mcp-server$|-k privacy"  # other tests do the same
)
ASK = """#!/bin/sh
[ "$1" = --model ] && model=$2 && shift 5
codex exec --json ${model:+--model "$model"} "$1" </dev/null | grep -o '"text":".*"' | cut -d'"' -f4
"""
NPM_SETTINGS = {
    "npm_config_userconfig": str(Path.home() / ".npmrc"),
    "XDG_CACHE_HOME": str(CACHE),
    **{name: value for name, value in os.environ.items() if re.search(r"(?i)^npm_|_proxy$|_CA_", name)},
}


def blocks(page, kinds):
    return re.findall(rf"(?ms)^```(?:{kinds})\n(.*?)^```", (ROOT / page).read_text("utf-8"))


def commands(page):
    """Each is run once in the manual."""
    lines = [
        line.removeprefix("$ ")
        for block in blocks(page, "sh|console")
        for line in block.splitlines()
        if line.startswith("$ ") or not block.startswith(("$ ", "#!"))
    ]
    bare = (line.partition("  #")[0].strip() for line in lines)
    elsewhere = commands("README.md") if page != "README.md" else []
    return [line for line in bare if not NOT_RUN.search(line) and line not in elsewhere]


def assert_shown(sample, output):
    """The sample's lines are in the output, in order, with anything for `...` and for a case's own words."""
    for line in sample.splitlines():
        pieces = re.split(r"\.\.\.|question-\w+", line) if not line.startswith("$ ") else []
        found = re.search(".*".join(map(re.escape, pieces)), output)
        assert found, f"{line!r} is not in the rest of the output:\n{output}"
        output = output[found.end() :] if any(pieces) else output


def script(path, text):
    path.write_text(text)
    path.chmod(0o755)


def describe_ask(path, name, program):
    path.parent.mkdir(exist_ok=True)
    operations = {"ask": {"args": ["{prompt}"]}}
    write_yaml(path, {"name": name, "cli": "codex", "command": [program], "operations": operations})


def lay_out(page, project):
    """The files that the page takes its reader to have."""
    if page == "docs/pytest.md":
        shutil.copytree(ROOT / "examples/python", project, dirs_exist_ok=True)
    elif page == "docs/check-a-bridge.md":
        shutil.copy(ROOT / "examples/node/server.mjs", project)
        for name in ("old", "new"):
            describe_ask(project / name / "bridge.yaml", name, "../ask.sh")
    else:
        describe_ask(project / "bridge.yaml", "ask", "./ask.sh")
    script(project / "ask.sh", next((b for b in blocks(page, "sh") if b.startswith("#!")), ASK))
    script(project / "my-bridge", '#!/bin/sh\ncodex exec "$2"\n')
    write_yaml(project / "my-scenario.yaml", {"turns": [{"steps": [{"say": "Mine."}]}]})
    (project / "fake_clis").symlink_to(ROOT / "fake_clis")


@pytest.fixture
def shell(repository, tmp_path):
    released = [executable(cli, chosen(cli)[-1]).parent for cli in CLIS]
    path = [SCRIPTS, *released, Path(shutil.which("node")).parent, "/usr/bin", "/bin"]
    env = user_environment(PATH=os.pathsep.join(map(str, path)), TMPDIR=str(tmp_path), **NPM_SETTINGS)
    options = {"cwd": repository, "env": env, "input": "", "encoding": "utf-8", "stderr": subprocess.STDOUT}
    return lambda line: subprocess.run(line, shell=True, stdout=subprocess.PIPE, **options)


@pytest.mark.parametrize("page", ["README.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))])
def test_a_page_does_what_it_shows(page, repository, shell):
    lay_out(page, repository)
    output = ""
    for line, (status, words) in zip(commands(page), OUTCOMES.get(page, []), strict=True):
        done = shell(line)
        assert (done.returncode, words in done.stdout) == (status, True), f"{line}\n{done.stdout[-2000:]}"
        output += done.stdout
    if output:
        assert_shown("".join(blocks(page, "console|text")), output)


def test_the_readmes_description_gives_its_output(repository, shell):
    (repository / "bridge.yaml").write_text(*blocks("README.md", "yaml"))
    assert_shown(*blocks("README.md", "text"), shell("bridge-conformance run").stdout)
