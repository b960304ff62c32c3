"""`--bg`, with `agents`, `stop` and `rm`. The turn is played at once, and leaves no process running."""

import time
from pathlib import Path

from bridge_conformance.fakes.claude.errand import Errand, indented
from bridge_conformance.fakes.claude.permissions import BYPASS
from bridge_conformance.fakes.claude.release import Json
from bridge_conformance.fakes.claude.session import Session
from bridge_conformance.fakes.claude.settings import Home, read_object, write_object
from bridge_conformance.fakes.claude.turn import AgentLoop
from bridge_conformance.fakes.process import Exit, Rejected, Unmodelled
from bridge_conformance.fakes.records import Question
from bridge_conformance.spec.scenario import PROCESS_STEPS

_LISTED_WHILE_ALIVE = "status"


async def start(session: Session, prompt: str) -> int:
    if session.permissions.mode == BYPASS and not session.settings.values.get(
        "skipDangerousModePermissionPrompt"
    ):
        advice = "Run `claude --dangerously-skip-permissions` once interactively."
        raise Rejected(1, f"--bg with {BYPASS} requires accepting the disclaimer first. {advice}\n")
    if not prompt.strip() or session.thread.has_turns:
        raise Unmodelled("a background session that is resumed or has no prompt")
    home, key, name = session.home, session.thread.id[:8], session.args.one("--name")
    if not _jobs(home):
        await session.process.err("Starting background service…\n")
    job = {
        "id": key,
        "cwd": str(home.cwd),
        "kind": "background",
        "startedAt": time.time_ns() // 10**6,
        "sessionId": session.thread.id,
        "name": name or prompt,
    }
    state = await _work(session, prompt)
    write_object(
        _file(home, key),
        job | {_LISTED_WHILE_ALIVE: "busy" if state == "working" else "idle", "state": state},
    )
    hints = {
        "agents": "list sessions",
        f"attach {key}": "open in this terminal",
        f"logs {key}": "show recent output",
        f"stop {key}": "stop this session",
    }
    heading = " · ".join(filter(None, ("backgrounded", key, name)))
    await session.process.out(
        f"{heading}\n" + "".join(f"  claude {use:19}{what}\n" for use, what in hints.items())
    )
    return 0


def agents(errand: Errand) -> str:
    if "--json" not in errand.args:
        problem = "'claude agents' requires an interactive terminal (stdout is not a TTY)"
        raise Rejected(1, f"{problem} — use 'claude agents --json' for a machine-readable listing.\n")
    under = errand.home.cwd / (errand.args.one("--cwd") or "/")
    jobs = [job for job in _jobs(errand.home) if Path(job["cwd"]).is_relative_to(under.resolve())]
    return indented([job for job in jobs if _LISTED_WHILE_ALIVE in job or "--all" in errand.args])


def stop(errand: Errand) -> str:
    job = _named(errand, "No session matching '{}'. Run 'claude agents' to list running sessions.\n")
    job.pop(_LISTED_WHILE_ALIVE, None)
    write_object(_file(errand.home, job["id"]), job if job["state"] == "done" else job | {"state": "stopped"})
    return f"stopped {job['id']}\n"


def remove(errand: Errand) -> str:
    job = _named(errand, "No job matching '{}'\n")
    _file(errand.home, job["id"]).unlink()
    return f"removed {job['id']}\n"


async def _work(session: Session, prompt: str) -> str:
    """The state in which the turn leaves the job."""
    if not session.settings.logged_in:
        return "blocked"
    play = session.begin(prompt)
    kinds = {step.kind for step in play.turn.script}
    for kind in kinds & {"wait", *PROCESS_STEPS}:
        raise Unmodelled(f"a {kind!r} step in a background session")
    if "stall" in kinds:
        play.turn.played = len(play.turn.script)
        return "working"
    if await AgentLoop(session, play, _nobody_attached).run():
        return "done"
    return "failed" if play.turn.script[-1].http == 400 else "blocked"


async def _nobody_attached(request: Json, question: Question) -> Json:
    raise Unmodelled("a permission prompt in a background session")


def _file(home: Home, key: str) -> Path:
    return home.folder / "jobs" / f"{key}.json"


def _jobs(home: Home) -> list[Json]:
    return sorted(map(read_object, home.folder.glob("jobs/*.json")), key=lambda job: job["startedAt"])


def _named(errand: Errand, missing: str) -> Json:
    wish = errand.args.operands[0]
    for job in _jobs(errand.home):
        if wish and job["id"].startswith(wish):
            return job
    raise Exit(1, missing.format(wish))
