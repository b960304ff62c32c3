"""Generated command lines do the same on the fake and on the released codex."""

import asyncio
import random
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.shipped import one_release_each, releases
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.upstream.player import RealPlayer

pytestmark = pytest.mark.real

LINES_FOR_EACH_USER = 110
USERS = {
    "plain": {},
    "configured": {
        "home/.codex/config.toml": 'model = "of-user"\nsandbox_mode = "danger-full-access"\n{old}',
        "home/.codex/p.config.toml": 'model = "of-profile"\nsandbox_mode = "read-only"\n',
        "work/.codex/config.toml": 'model = "of-untrusted-project"\n',
    },
    "trusting": {
        "home/.codex/config.toml": (
            'review_model = "reviewer"\nmodel_reasoning_effort = "high"\n{old}\n'
            '[projects."{work}"]\ntrust_level = "trusted"\n[profiles.p]\nmodel = "of-table"\n'
        ),
        "work/.codex/config.toml": 'model = "of-project"\n',
    },
}


def choices(text):
    return [shlex.split(choice) for choice in text.split("|")]


OVERRIDES = choices("""
    -c model=c1 | --config 'model="c2"' | -cmodel=c3 | -c sandbox_mode=read-only
    | -c 'sandbox_mode="workspace-write"' | --config=sandbox_mode=danger-full-access
    | -c model_reasoning_effort=low | -c approval_policy=never | -c 'web_search="disabled"'
    | -c sandbox_workspace_write.network_access=true | -c 'mcp_servers={}' | --disable apps
""")
SHARED = choices("""
    -m m1 | --model=gpt-5.5 | -mm2 | -s read-only | --sandbox workspace-write | -s=danger-full-access
    | --yolo | --dangerously-bypass-approvals-and-sandbox | -p p | --profile missing | -C sub
    | --cd ../outside | --add-dir sub | --approve-for-me | --strict-config
""")
OF_EXEC = choices("""
    --json | --experimental-json | --skip-git-repo-check | --ephemeral | --ignore-rules | -o out.txt
    | --output-schema schema.json | --color never | -m m3
""")
DOUBTFUL = choices("""
    --full-auto | -a never | --ask-for-approval on-failure | --search | -q | --nope | -s readonly | -m | -m ''
    | --json=true | -c model | -c nope=1 | -c sandbox_mode=nope | -c model=5 | -c model_reasoning_effort=nope
    | -c approval_policy=untrusted | -c sandbox_workspace_write.nope=1 | -c features.nope=true
    | -c web_search=true | --enable nope | -C missing | -C '' | -o missing/out.txt
    | --output-schema missing.json | -i picture.png | --image=picture.png | -p a/b
    | --color sometimes | --title t | -h | -V | -- | extra | -s read-only | --last
""")
PROMPTS = choices("hi | hi | hi | 'two words' | - | | '' | -- '- a list' | '- a list' | review | help")
THREADS = choices("--last | --last | --last --all | a-name | 00000000-0000-7000-8000-000000000000")
TARGETS = choices("--uncommitted | --base main | --commit abc --title t | focus | - | | --base main focus")


def command_line(rng):
    def flags(*kinds):
        pools = rng.choices([DOUBTFUL, *kinds], [1, *[8 / len(kinds)] * len(kinds)], k=rng.randrange(3))
        return [word for pool in pools for word in rng.choice(pool)]

    root = flags(OVERRIDES, SHARED) if rng.random() < 0.4 else []
    of_exec = [rng.choice(["exec", "exec", "e"]), *flags(OVERRIDES, SHARED, SHARED, OF_EXEC)]
    prompt, inner = rng.choice(PROMPTS), flags(OVERRIDES, OF_EXEC)
    return root + rng.choice(
        [
            [*of_exec, *inner, *prompt],
            [*of_exec, *prompt, *inner],
            [*of_exec, "resume", *inner, *rng.choice(THREADS), *prompt],
            rng.choice([[*of_exec, "review", *inner], ["review", *flags(OVERRIDES)]]) + rng.choice(TARGETS),
        ]
    )


async def outcomes(player, version, folder, files, lines):
    """The lines run one after another, so that later ones meet the threads and trust of earlier ones."""
    work = folder / "work"
    for name in ("work/sub", "work/.codex", "outside", "tmp"):
        (folder / name).mkdir(parents=True)
    (work / "schema.json").write_text("{}")
    subprocess.run(["git", "init", "--quiet", work], check=True)
    cue, versions = Cue(find_scenario("answer")), one_release_each({"codex": version}, {})
    async with open_venue(folder, cue, versions, player) as venue:
        for name, text in files.items():
            file = folder / name
            file.write_text(text.format(work=work, old=file.read_text() if file.exists() else ""))
        path = f"{Path(shutil.which('node')).parent}:/usr/bin:/bin"
        env = venue.environment({"PATH": path, "HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp")})
        return [await outcome(line, venue.stage, env, work) for line in lines]


def words(turn):
    """The prompt, without what codex tells the model about an image."""
    return re.sub(r"^(Codex could not read the local image .*\n)+", "", turn.prompt)


async def outcome(line, stage, env, work):
    earlier = len(stage.turns)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    child = await asyncio.create_subprocess_exec("codex", *line, env=env, cwd=work, **pipes)
    _, stderr = await child.communicate(b"piped")
    turns = [
        (t.model, t.effort, t.sandbox, t.cwd.removeprefix(str(work.parent)), t.resumed, t.review or words(t))
        for t in stage.turns[earlier:]
    ]
    call = stage.calls[-1]
    return (
        None if call.unmodelled else ((child.returncode, bool(call.rejected), turns), stderr.decode()[-300:])
    )


@pytest.mark.parametrize("user", USERS)
def test_generated_command_lines_agree(codex, user, tmp_path):
    rng = random.Random(user)
    lines = [command_line(rng) for _ in range(LINES_FOR_EACH_USER)]
    players = {"real": RealPlayer({"codex": codex.executable}), "fake": FakePlayer()}
    real, fake = (
        asyncio.run(outcomes(player, codex.version, tmp_path.resolve() / side, USERS[user], lines))
        for side, player in players.items()
    )
    differences = [
        f"codex {shlex.join(line)}\n  released: {seen}\n  fake:     {played}"
        for line, seen, played in zip(lines, real, fake, strict=True)
        if played and seen[0] != played[0]
    ]
    assert not differences, "\n".join(differences)
    assert fake.count(None) <= (codex.version != releases("codex")[-1]), "too much is not modelled"
    assert {status for (status, *_), _ in real} == {0, 1, 2}
    assert sum(bool(turns) for (*_, turns), _ in real) > len(lines) / 3
