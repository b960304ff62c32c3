"""Records the released CLIs behind the loopback model server, and replays what was recorded."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from caller import SURFACES
from released_clis import chosen
from support import ROOT, SCRIPTS, harness, write_yaml

from bridge_conformance.shipped import version_key

pytestmark = pytest.mark.real

CALLER = [sys.executable, ROOT / "tests/caller.py"]
KEEP = ["--keep", "prompts", "--keep", "contents"]
PLANTED = {
    "key": "sk-proj-" + "Plant3d" * 6,
    "token": "ghp_" + "Plant3d" * 5,
    "variable": "an-ordinary-looking-value",
    "address": "planted.person@example.org",
    "account": "org-Plant3dPlant3dPlant3d",
    "prompt": "A prompt that nobody else may read.",
    "output": "the output of a command",
    "file": "the text of a file",
}
SAID = " and ".join(PLANTED[kind] for kind in ("key", "token", "variable", "address", "account"))
BUSY = [
    {"think": "Hm: {workspace}"},
    {"say": "Looking at {{prompt}} and “quotes”."},
    {"run": "ls", "output": PLANTED["output"] + "\n"},
    {"run": "make", "output": PLANTED["output"], "exit": 1, "escalate": True},
    {"write": "notes.txt", "text": PLANTED["file"]},
    {"http": 502, "times": 1},
    {
        "say": f"Found {SAID} in {{workspace}}.\n"
        + json.dumps({"deep": json.dumps({"api_key": "Plant3dInside"})})
    },
]


def on_each_surface(*names):
    def has(version, surface):
        return surface != "mcp-server" or version_key(version) < (0, 154)

    cases = [
        pytest.param((cli, version), surface, id=f"{cli}-{version}-{surface}")
        for cli in SURFACES
        for version in chosen(cli)
        for surface in SURFACES[cli]
        if has(version, surface) and surface in (names or [surface])
    ]
    return pytest.mark.parametrize(("release", "surface"), cases, indirect=["release"])


@pytest.fixture
def stand(release, repository, tmp_path):
    """Runs the harness in a repository, with one released CLI on PATH."""
    programs = tmp_path / "programs"
    programs.mkdir()
    (programs / release.cli).symlink_to(release.executable)
    folders = [programs, SCRIPTS, Path(shutil.which("node")).parent, "/usr/bin", "/bin"]

    def run(*arguments, **env):
        (repository / "notes.txt").unlink(missing_ok=True)
        env |= {"PATH": os.pathsep.join(map(str, folders)), "MY_SERVICE_TOKEN": PLANTED["variable"]}
        return harness(*arguments, cwd=repository, env=env)

    return run


def normalised(text):
    """Without ids and scratch paths. Ids are numbered, so that a mix-up of two still shows."""
    ids = {}
    text = re.sub(r'(?<="installationId":")[0-9a-f-]{36}', "<installation>", text)
    text = re.sub(r"/tmp/bridge-conformance-\w+/home", "<home>", text)
    text = re.sub(r'(?<=[a-z]-)\d+(?=")', "<pid>", text)
    return re.sub(
        r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", lambda m: f"<{ids.setdefault(m[0], len(ids))}>", text
    )


def assert_same(recorded, replayed, stand_ins):
    """Line by line, where the replay may have a stand-in for any text."""
    assert replayed.returncode == recorded.returncode, replayed.stderr
    own_stderr = recorded.stderr[: recorded.stderr.rindex("Wrote /", 0, recorded.stderr.rindex("Removed: "))]
    for was, now in ((recorded.stdout, replayed.stdout), (own_stderr, replayed.stderr)):
        pattern = "(?s:.*?)".join(map(re.escape, re.split(stand_ins, normalised(now))))
        if not re.fullmatch(pattern, normalised(was)):
            assert normalised(now) == normalised(was)


def record(stand, tmp_path, steps, surface, *options, **env):
    upstream, file = (
        write_yaml(tmp_path / "upstream.yaml", {"turns": [{"steps": steps}]}),
        tmp_path / "out/seen.yaml",
    )
    done = stand("record", file, "--upstream", upstream, *options, "--", *CALLER, surface, **env)
    assert file.exists(), done.stderr
    return file, done


REDACTIONS = r'\[redacted [a-z -]+\]|(?<="signature":")(?=")|(?<="chunk":")(?=")'


@on_each_surface()
def test_a_replay_is_the_recording_but_for_secrets(stand, surface, tmp_path):
    file, recorded = record(stand, tmp_path, BUSY, surface, *KEEP)
    assert recorded.returncode == 0
    assert_same(recorded, stand("fake", file, "--", *CALLER, surface), REDACTIONS)


@on_each_surface()
def test_nothing_planted_reaches_a_file(stand, surface, tmp_path, repository):
    file, recorded = record(stand, tmp_path, BUSY, surface, PROMPT=PLANTED["prompt"])
    assert surface.endswith("status") or PLANTED["key"] in recorded.stdout
    saved = "".join(path.read_text() for path in file.parent.iterdir())
    for secret in (*PLANTED.values(), "Plant3d", str(repository), os.environ["HOME"], "bridge-conformance-"):
        assert secret not in saved
    replayed = stand("fake", file, "--", *CALLER, surface, PROMPT=PLANTED["prompt"])
    assert replayed.returncode == recorded.returncode
    assert len(replayed.stdout.split("\n")) == len(recorded.stdout.split("\n"))


@on_each_surface("exec-json", "app-server", "mcp-server", "stream-json", "control")
def test_a_stopped_turn_is_replayed_and_lifted_as_a_stall(stand, surface, tmp_path):
    file, recorded = record(
        stand, tmp_path, [{"say": "Looking."}, {"stall": True}], surface, *KEEP, STOP_AT="Looking."
    )
    assert yaml.safe_load(file.read_text())["turns"][0]["steps"][-1] == {"stall": True}
    assert_same(recorded, stand("fake", file, "--", *CALLER, surface, STOP_AT="Looking."), REDACTIONS)


@pytest.mark.parametrize(
    "steps",
    [
        [{"empty": True}],
        [{"http": 400, "message": "No such model."}],
        [{"http": 502, "times": 1}, {"say": "Fine."}],
    ],
    ids=["empty", "refused", "retried"],
)
@on_each_surface("exec", "exec-json", "app-server", "mcp-server", "stream-json")
def test_the_steps_are_those_that_were_played(stand, surface, steps, tmp_path):
    file, _ = record(stand, tmp_path, steps, surface)
    assert yaml.safe_load(file.read_text())["turns"] == [{"steps": steps}]


@on_each_surface("exec-json", "stream-json")
def test_a_recorded_outage_fails_a_broken_bridge_and_passes_the_reference(release, stand, surface, tmp_path):
    impatient = ["--", "env", "CLAUDE_CODE_MAX_RETRIES=2", *CALLER, surface]
    recorded = stand("record", tmp_path / "outage.yaml", "--upstream", "http-502-forever", *impatient)
    assert recorded.returncode == 1 and "Traceback" not in recorded.stderr
    _, *offered = recorded.stderr.splitlines()[-1].split()

    call = {"codex": 'codex exec "$0"', "claude": 'claude -p "$0"'}[release.cli]
    careless = {
        "name": "careless",
        "cli": release.cli,
        "command": ["sh", "-c", f"{call} </dev/null 2>&1 | cat"],
        "operations": {"ask": {"args": ["{prompt}"]}},
    }
    for bridge, verdict in ((write_yaml(tmp_path / "bridge.yaml", careless), "fail"), ("reference", "pass")):
        done = stand(*offered, bridge, "--json", tmp_path / "report.json")
        results = json.loads((tmp_path / "report.json").read_text())["results"]
        verdicts = {r["verdict"] for r in results if r["guarantee"] == "recorded.outage"}
        assert verdicts - {"not-applicable"} == {verdict}, done.stdout


@on_each_surface("exec-json", "control")
def test_a_cli_with_its_own_login_is_recorded_alike(stand, surface, tmp_path):
    """The outer recording is only there to give the CLI a dummy login and a model server."""
    inner, outer = tmp_path / "inner.yaml", tmp_path / "outer.yaml"
    recording = ["bridge-conformance", "record", inner, "--", *CALLER, surface]
    done = stand("record", outer, "--upstream", "http-502-retries", "--", *recording)
    assert done.returncode == 0, done.stderr
    retries, answer = yaml.safe_load(inner.read_text())["turns"][0]["steps"]
    assert retries == {"http": 502, "times": 2}
    assert answer["say"] in done.stdout
    assert len(stand("fake", inner, "--", *CALLER, surface).stdout.split("\n")) == len(
        done.stdout.split("\n")
    )
