"""Generated command lines do the same on the fake and on the released claude."""

import asyncio
import json
import random
import shlex
import subprocess

import pytest

from bridge_conformance.fakes.player import FakePlayer
from bridge_conformance.fakes.stage import Cue
from bridge_conformance.fakes.venue import open_venue
from bridge_conformance.shipped import one_release_each
from bridge_conformance.spec.scenario import find_scenario
from bridge_conformance.upstream.player import RealPlayer

pytestmark = pytest.mark.real

LINES_FOR_EACH_USER = 120
COMPARED_FOR_EACH_USER = 100  # as root, the release refuses the lines that bypass permissions
KNOWN = "11111111-1111-4111-8111-111111111111"
UNKNOWN = "22222222-2222-4222-8222-222222222222"
USERS = {
    "plain": {},
    "configured": {
        "home/.claude/settings.json": {"model": "haiku", "effortLevel": "low", "verbose": True},
        "work/.claude/settings.json": {"model": "of-project", "permissions": {"defaultMode": "acceptEdits"}},
    },
    "careless": {
        "home/.claude/settings.json": {"model": "of-user", "permissions": {"defaultMode": "plan"}},
        "work/.claude/settings.json": {"model": "dropped", "cleanupPeriodDays": "7"},
        "work/.claude/settings.local.json": {"env": {"ANTHROPIC_DEFAULT_SONNET_MODEL": "remapped"}},
    },
}


def choices(text):
    return [shlex.split(choice) for choice in text.split("|")]


RESOLVING = choices("""
    --model sonnet | --model=opus | --model fable | --model opusplan | --model default | --model 'sonnet[1m]'
    | --model claude-opus-5 | --model m1 | --effort high | --effort=xhigh | --permission-mode plan
    | --permission-mode=acceptEdits | --permission-mode default | --permission-mode manual
    | --permission-mode dontAsk | --permission-mode auto | --dangerously-skip-permissions
    | --settings '{"model":"of-flag"}' | --settings '{"permissions":{"defaultMode":"dontAsk"}}'
    | --settings '{"model":"dropped","permissions":{"deny":"Write"}}' | --settings settings.json
    | --settings '{"env":{"ANTHROPIC_MODEL":"of-env"}}' | --setting-sources user | --setting-sources=
    | --setting-sources project,local
""")
FORMATS = choices("""
    --output-format json | --output-format=text | --output-format stream-json --verbose | --verbose
    | --output-format stream-json --verbose --include-partial-messages
""")
THREADS = choices(f"""
    --resume {KNOWN} | -r {KNOWN} --fork-session | --resume=first | -c | --continue --fork-session
    | --resume {UNKNOWN} | --session-id {KNOWN} | --fork-session | --name later
""")
OTHERS = choices("""
    --allowedTools=Read,Grep | --allowed-tools Read 'Bash(git diff:*)' | --disallowedTools Write | --tools ''
    | --tools=Read | --add-dir . | --max-turns 3 | --max-budget-usd 5 | --system-prompt= | --safe-mode
    | --append-system-prompt '- be brief' | --strict-mcp-config | --mcp-config '{"mcpServers":{}}'
    | --disable-slash-commands | --fallback-model haiku | --allow-dangerously-skip-permissions
    | --json-schema '{"type":"object"}' | --system-prompt-file settings.json | --bare
""")
DOUBTFUL = choices("""
    --cwd . | -m opus | --json | --quiet | --nope | --model | --output-format yaml
    | --output-format stream-json
    | --permission-mode readonly | --input-format stream-json | --include-partial-messages | --verbose=true
    | --replay-user-messages | --max-turns many | --max-budget-usd 0 | --effort nope | --session-id abc
    | --resume | --resume '' | --settings missing.json | --settings '{nope}' | --setting-sources nope
    | --json-schema '{nope' | --json-schema '{"type":"nope"}' | --mcp-config missing.json | --agent nope
    | --system-prompt-file missing.txt | -h | -v | -- | extra | -pc | --debug
""")
PROMPTS = choices(
    "hi | hi | hi | 'two words' | 'two words' | - | | '' | ' ' | -- '- a list' | '- a list' | mcp"
)


def command_line(rng):
    def flags():
        pools = rng.choices(
            [RESOLVING, FORMATS, THREADS, OTHERS, DOUBTFUL], [8, 3, 2, 4, 2], k=rng.randrange(4)
        )
        return [word for pool in pools for word in rng.choice(pool)]

    argv = [rng.choice(["-p", "--print"]), *flags(), *rng.choice(PROMPTS), *flags()]
    return argv, rng.choice([b"", b"", b"piped"])


async def outcomes(player, version, folder, files, lines):
    """The lines run one after another, so that later ones meet the threads of earlier ones."""
    for name in ("work/.claude", "tmp"):
        (folder / name).mkdir(parents=True)
    cue, versions = Cue(find_scenario("answer")), one_release_each({"claude": version}, {})
    async with open_venue(folder, cue, versions, player) as venue:
        for name, settings in (files | {"work/settings.json": {"model": "of-file"}}).items():
            (folder / name).write_text(json.dumps(settings))
        base = {"PATH": "/usr/bin:/bin", "HOME": str(folder / "home"), "TMPDIR": str(folder / "tmp")}
        env = venue.environment(base)
        return [await outcome(*line, venue.stage, env, folder / "work") for line in lines]


async def outcome(argv, stdin, stage, env, work):
    earlier = len(stage.turns)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    child = await asyncio.create_subprocess_exec("claude", *argv, env=env, cwd=work, **pipes)
    _, stderr = await child.communicate(stdin)
    turns = [(t.model, t.effort, t.sandbox, t.access, t.resumed, t.prompt) for t in stage.turns[earlier:]]
    call = stage.calls[-1]
    seen = (child.returncode, bool(call.rejected), turns)
    return None if call.unplayable else (seen, stderr.decode()[-300:])


@pytest.mark.parametrize("user", USERS)
def test_generated_command_lines_agree(claude, user, tmp_path):
    def play(player, side, lines):
        return asyncio.run(outcomes(player, claude.version, tmp_path.resolve() / side, USERS[user], lines))

    rng = random.Random(user)
    first = (["-p", "hi", "--model", "sonnet", "--session-id", KNOWN, "--name", "first"], b"")
    lines = [first, *(command_line(rng) for _ in range(LINES_FOR_EACH_USER))]
    real = play(RealPlayer({"claude": claude.executable}), "real", lines)
    lines, real = zip(*((line, seen) for line, seen in zip(lines, real, strict=True) if seen), strict=True)
    differences = [
        f"claude {shlex.join(argv)} < {stdin}\n  released: {seen}\n  fake:     {played}"
        for (argv, stdin), seen, played in zip(lines, real, play(FakePlayer(), "fake", lines), strict=True)
        if seen[0] != played[0]
    ]
    assert not differences, "\n".join(differences)
    assert len(lines) >= COMPARED_FOR_EACH_USER
    assert {status for (status, *_), _ in real} == {0, 1}
    assert sum(bool(turns) for (*_, turns), _ in real) > len(lines) / 4
