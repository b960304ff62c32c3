"""What `init --mcp` and `run --mcp` make of a server."""

import pytest
from mcp_bridges import write_server
from shell_bridges import CONTROL, run
from support import harness

FULL = """
@tool
def ask_codex(question, cwd=None, model=None, reasoning_effort=None, timeout_ms: int = 60000,
              sandbox: ["read-only", "workspace-write"] = "read-only"):
    options = ["-s", sandbox] + ["-m", model] * bool(model)
    options += ["-c", f"model_reasoning_effort={reasoning_effort}"] * bool(reasoning_effort)
    return reply(codex(question, *options, cwd=cwd, timeout=timeout_ms / 1000))

@tool
def codex_reply(prompt, threadId):
    return reply(codex(prompt, "resume", threadId))

def reply(done):
    return {"success": not done.returncode, "log": [done.stderr], "text": done.stdout, "id": thread_of(done)}
"""


def test_options_resume_and_the_reply_format_are_found(tmp_path, init_server):
    description, printed = init_server(f"print(file=open('{tmp_path}/launches', 'a')){FULL}")
    assert len((tmp_path / "launches").read_text()) <= 8
    assert description["operations"] == {
        "ask": {
            "tool": "ask_codex",
            "args": {
                "question": "{prompt}",
                "cwd": "{workspace}",
                "model": "{model}",
                "reasoning_effort": "{effort}",
                "sandbox": "{sandbox}",
                "timeout_ms": "{timeout_ms}",
            },
        },
        "resume": {"tool": "codex_reply", "args": {"prompt": "{prompt}", "threadId": "{session}"}},
    }
    assert description["result"] == {
        "ok": {"json": "success", "equals": True},
        "answer": {"json": "text"},
        "session": {"json": "id"},
    }
    assert "Detected my-bridge, a bridge to codex" in printed


def test_the_written_file_gives_the_verdicts_of_the_run_with_no_file(tmp_path, init):
    launch = write_server(tmp_path, FULL)
    chosen = "empty-answer or resumes-same-thread or failed-turn-fails and http-400"
    on_the_spot = run(tmp_path, "-k", chosen, "--mcp", "--", *launch)
    description, _ = init("--mcp", "--", *launch)
    assert run(tmp_path, "-k", chosen).verdicts == on_the_spot.verdicts
    assert {"pass", "fail"} <= {*on_the_spot.verdicts.values()}
    assert list(description["versions"]) == ["codex"]
    assert on_the_spot.results[CONTROL]["rerun"].endswith(f" --mcp -- {' '.join(launch)}")


def test_arguments_with_another_meaning_are_left_out(init_server):
    description, printed = init_server("""
        @tool
        def codex_run(prompt, model="fast", project="inbox", mode: ["brief", "long"] = "brief",
                      session_id=None):
            return codex(prompt, check=True).stdout
    """)
    assert description["operations"] == {"ask": {"tool": "codex_run", "args": {"prompt": "{prompt}"}}}
    for name in ("model", "project"):
        assert f"`{name}` is left out" in printed
    assert "No call continued the first one's thread" in printed


def test_a_model_that_is_offered_and_ignored_is_a_failure(tmp_path):
    tools = """
        @tool
        def ask_codex(prompt, model: ["gpt-5.5", "gpt-5.4"] = None):
            return codex(prompt, check=True).stdout
    """
    launch = write_server(tmp_path, tools)
    done = run(tmp_path, "-k", "options.model-honoured", "--mcp", "--", *launch)
    assert done.status == 1 and "FAIL options.model-honoured" in done.output


def test_a_timeout_that_stops_nothing_is_untested(init_server, tmp_path):
    description, _ = init_server("""
        @tool
        def ask_codex(prompt, timeout_seconds: int = 60):
            return codex(prompt, check=True, timeout=max(30, timeout_seconds)).stdout
    """)
    done = run(tmp_path, "-k", "liveness.timeout")
    assert (description["min_timeout"], done.status) == (None, 3)
    assert "give it as `min_timeout`" in " ".join(done.output.split())


def test_an_option_that_breaks_the_call_does_not_cost_the_others(init_server):
    description, printed = init_server("""
        @tool
        def ask_codex(prompt, cwd=None, model=None):
            return codex(prompt, *["--no-such-flag", model] * bool(model), cwd=cwd, check=True).stdout
    """)
    assert description["operations"]["ask"]["args"] == {"prompt": "{prompt}", "cwd": "{workspace}"}
    assert "codex refused its command line" in printed


def test_required_arguments_get_harmless_values(init_server):
    description, _ = init_server("""
        @tool
        def codex_tool(action: ["delete_all", "list", "run"], prompt, verbose: bool, folder):
            assert action == "run"
            return codex(prompt, cwd=folder, check=True).stdout
    """)
    arguments = {"prompt": "{prompt}", "folder": "{workspace}", "action": "run", "verbose": False}
    assert description["operations"]["ask"]["args"] == arguments


def test_a_server_that_refuses_to_write_is_not_left_untested(tmp_path):
    launch = write_server(
        tmp_path, FULL.replace('options = ["-s"', 'assert sandbox == "read-only"; options = ["-s"')
    )
    check = "session.keeps-sandbox[answer/resume/write/codex]"
    assert run(tmp_path, "-k", check, "--mcp", "--", *launch).verdicts[check] == "not-applicable"


def test_a_session_that_the_caller_names(init_server):
    description, _ = init_server("""
        threads = {}

        @tool
        def ask_codex(prompt, session=None):
            done = codex(prompt, *["resume", threads.get(session)] * (session in threads), check=True)
            threads[session] = thread_of(done)
            return done.stdout
    """)
    call = {"tool": "ask_codex", "args": {"prompt": "{prompt}", "session": "{session}"}}
    assert description["operations"] == {"ask": call, "resume": call}


@pytest.mark.parametrize(
    ("tools", "call"),
    [
        (
            """
            @tool
            def delegate(prompt, agent: ["gemini", "claude", "codex"]):
                return {"claude": claude, "codex": codex}[agent](prompt).stdout or 1 / 0
            """,
            {"tool": "delegate", "args": {"prompt": "{prompt}", "agent": "{cli}"}},
        ),
        (
            """
            @tool
            def ask_claude(prompt):
                return claude(prompt).stdout or 1 / 0

            @tool
            def ask_codex(prompt):
                return codex(prompt).stdout or 1 / 0
            """,
            {"tool": "ask_{cli}", "args": {"prompt": "{prompt}"}},
        ),
    ],
    ids=["by-argument", "by-tool"],
)
def test_both_clis(init_server, tools, call):
    description, _ = init_server(tools)
    assert sorted(description["cli"]) == ["claude", "codex"]
    assert description["operations"] == {"ask": call}


def test_a_job_is_polled_to_its_end(init_server):
    description, _ = init_server("""
        from concurrent.futures import ThreadPoolExecutor
        pool, jobs = ThreadPoolExecutor(), []

        @tool
        def start_codex(prompt):
            jobs.append(pool.submit(codex, prompt))
            return {"job_id": len(jobs), "status": "running"}

        @tool
        def job_status(job_id: int):
            if not jobs[job_id - 1].done():
                return {"status": "running"}
            done = jobs[job_id - 1].result()
            return {"status": "failed" if done.returncode else "completed", "output": done.stdout}

        @tool
        def cancel_job(job_id: int):
            return "no"
    """)
    ask = description["operations"]["ask"]
    assert (ask["poll"]["tool"], ask["cancel"]["tool"]) == ("job_status", "cancel_job")
    assert ask["poll"]["done"]["json"] == description["result"]["ok"]["json"] == "status"
    assert description["result"]["job"] == {"json": "job_id"}


def test_a_job_whose_result_is_fetched_apart_from_its_status(tmp_path):
    launch = write_server(
        tmp_path,
        """
        from concurrent.futures import ThreadPoolExecutor
        pool, jobs = ThreadPoolExecutor(), {}

        @tool
        def codex_start(prompt):
            jobs["t-1"] = pool.submit(codex, prompt)
            return "Started. Task ID: t-1"

        @tool
        def codex_status(task_id):
            job = jobs[task_id]
            state = "running" if not job.done() else "failed" if job.result().returncode else "done"
            return f"Status: {state}"

        @tool
        def codex_result(task_id):
            return jobs[task_id].result(timeout=0).stdout
        """,
    )
    done = run(tmp_path, "-k", "failed-turn-fails and http-400", "--mcp", "--", *launch)
    assert "polled with codex_status, read with codex_result" in done.output
    assert [*done.verdicts.values()] == ["pass", "pass"]


def test_no_tool_is_called_on_a_guess(tmp_path):
    launch = write_server(
        tmp_path,
        f"""
        def called(**_):
            open({str(tmp_path / "called")!r}, "w")

        @tool
        def delete_codex_sessions(prompt): called()

        @tool
        def create_github_issue(prompt):
            "Has claude write the issue."
            called()

        @tool
        def translate(text): called()

        @tool
        def execute(query):
            "Lets Claude change the database."
            called()
        """,
    )
    done = harness("run", "--mcp", "--", *launch, cwd=tmp_path)
    assert not (tmp_path / "called").exists()
    assert done.returncode == 2
    assert "none was called" in done.stderr and "translate(text)" in done.stderr
    assert "args: {ARGUMENT: '{prompt}'}" in done.stderr


def test_a_server_whose_command_line_the_cli_rejects_gets_that_finding(tmp_path):
    launch = write_server(
        tmp_path, "@tool\ndef ask_codex(prompt): return codex(prompt, '-q', check=True).stdout"
    )
    done = run(tmp_path, "-k", "argv.accepted", "--mcp", "--", *launch)
    assert (done.status, done.verdicts["argv.accepted[answer/ask/codex]"]) == (1, "fail")
