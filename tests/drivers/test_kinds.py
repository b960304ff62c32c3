"""Each other kind of bridge, through `run`. Each has a fault or an option that shows a check can fail."""

import pytest
from mcp_bridges import write_server
from shell_bridges import CONTROL, describe, run
from support import write_yaml

REFUSED = "outcome.failed-turn-fails[http-400/ask/codex]"
CANCEL = "cleanup.cancel-kills-tree[stall-mid-stream/ask/cancel/codex]"

HTTP_SERVER = """
import json, os, select, subprocess, sys
from http.server import BaseHTTPRequestHandler, HTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        assert (self.path, self.headers["x-key"]) == ("/ask?model=gpt-5.5", "dummy")
        prompt = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"][0]
        cli = subprocess.Popen(["codex", "exec", "--", prompt], stdin=subprocess.DEVNULL,
                               stdout=subprocess.PIPE, text=True, start_new_session=True)
        if cli.stdout not in select.select([cli.stdout, self.connection], [], [])[0]:
            return sound and os.killpg(cli.pid, 9)
        answer = cli.communicate()[0]
        self.send_response(502 if cli.returncode and sound else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"text": answer}]}).encode())

sound = sys.argv[2] == "sound"
HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""

JOB_SERVER = """
import os
jobs = {}

@tool
def start(prompt):
    cli = subprocess.Popen(["codex", "exec", "--", prompt], stdin=subprocess.DEVNULL,
                           stdout=subprocess.PIPE, text=True, start_new_session=True)
    jobs[cli.pid] = cli
    return {"job": cli.pid}

@tool
def check(job: int):
    if jobs[job].poll() is None:
        return {"state": "running"}
    failed = jobs[job].returncode and sys.argv[1] == "sound"
    return {"state": "failed" if failed else "done", "text": jobs[job].stdout.read()}

@tool
def cancel(job: int):
    return sys.argv[1] == "sound" and os.killpg(jobs[job].pid, 9)
"""

both_ways = pytest.mark.parametrize(("conduct", "verdict"), [("sound", "pass"), ("careless", "fail")])


def check(folder, **description):
    write_yaml(folder / "bridge.yaml", {"name": "small", "cli": "codex", "patience": 0.3, **description})
    return run(folder, "-k", f"{REFUSED} or {CANCEL}")


@both_ways
def test_an_http_server(tmp_path, conduct, verdict):
    (tmp_path / "server.py").write_text(HTTP_SERVER)
    ask = {"path": "/ask?model={model}", "headers": {"X-Key": "dummy"}, "args": {"messages": ["{prompt}"]}}
    done = check(
        tmp_path,
        http=["{python}", "-S", "server.py", "{port}", conduct],
        operations={"ask": ask},
        result={"answer": {"json": "choices.0.text"}},
    )
    assert done.verdicts == {CONTROL: "pass", REFUSED: verdict, CANCEL: verdict}, done.output


@both_ways
def test_a_job_that_is_started_polled_and_cancelled(tmp_path, conduct, verdict):
    ask = {
        "tool": "start",
        "args": {"prompt": "{prompt}"},
        "poll": {
            "tool": "check",
            "args": {"job": "{job}"},
            "done": {"json": "state", "regex": "done|failed"},
        },
        "cancel": {"tool": "cancel", "args": {"job": "{job}"}},
    }
    done = check(
        tmp_path,
        mcp=[*write_server(tmp_path, JOB_SERVER), conduct],
        operations={"ask": ask},
        result={
            "job": {"json": "job"},
            "ok": {"json": "state", "equals": "done"},
            "answer": {"json": "text"},
        },
    )
    assert done.verdicts == {CONTROL: "pass", REFUSED: verdict, CANCEL: verdict}, done.output


def test_a_job_of_a_command(tmp_path):
    script = """
        case $1 in
          start) (codex exec -- "$2" >~/out; echo $? >~/status) </dev/null >/dev/null 2>&1 & echo job 7;;
          show) test "$2" = 7 && { test ! -s ~/status || echo "ended $(cat ~/status): $(cat ~/out)"; };;
        esac
    """
    ask = {"args": ["start", "{prompt}"], "poll": {"args": ["show", "{job}"], "done": {"regex": "^ended"}}}
    result = {"job": {"regex": r"job (\d+)"}, "ok": {"regex": "^ended 0"}}
    describe(tmp_path, script, operations={"ask": ask}, result=result)
    assert run(tmp_path, "-k", REFUSED).verdicts == {CONTROL: "pass", REFUSED: "pass"}


def test_a_job_whose_id_comes_only_with_its_end_has_hung_when_it_is_to_be_cancelled(tmp_path):
    script = """
        case $1 in
          start) codex exec -- "$2" >~/out </dev/null; echo job 7;;
          show) echo "ended: $(cat ~/out)";;
        esac
    """
    poll = {"args": ["show", "{job}"], "done": {"regex": "^ended"}}
    ask = {"args": ["start", "{prompt}"], "poll": poll, "cancel": {"args": ["stop", "{job}"]}}
    describe(tmp_path, script, operations={"ask": ask}, result={"job": {"regex": "job (7)"}}, patience=0.2)
    check = {"given": "stall-mid-stream", "interrupt": "cancel", "then": [{"outcome": "hung"}]}
    write_yaml(tmp_path / "own.yaml", [{"id": "own.hangs", "summary": "s", "fix": "f", **check}])
    done = run(tmp_path, "--guarantees", "own.yaml", "-k", "own.hangs")
    assert [*done.verdicts.values()] == ["pass", "pass"], done.output


@pytest.mark.parametrize(("ending", "verdict"), [("", "pass"), ("; true", "fail")])
def test_a_bridge_that_reads_the_repository_and_takes_no_prompt(tmp_path, ending, verdict):
    script = f"git diff | grep -q double && git diff main | codex exec 'Review this.'{ending}"
    describe(tmp_path, script, operations={"review": {}})
    done = run(tmp_path, "-k", "failed-turn-fails[http-400/review/codex]")
    assert [*done.verdicts.values()] == ["pass", verdict], done.output


@pytest.mark.parametrize(("guard", "verdict"), [("grep -q 'active\": true' && exit;", "pass"), ("", "fail")])
def test_a_stop_hook(tmp_path, guard, verdict):
    script = f"""{guard} codex exec Review </dev/null | grep -q APPROVE || echo '{{"decision": "block"}}'"""
    operations = {
        "hook": {"stdin": '{"stop_hook_active": false}'},
        "hook-again": {"stdin": '{"stop_hook_active": true}'},
    }
    result = {"failed": {"json": "decision", "equals": "block"}}
    describe(tmp_path, script, operations=operations, claims=["stop-hook"], result=result)
    done = run(tmp_path, "-k", "hook.reentry-bounded")
    assert [v for id, v in done.verdicts.items() if id.startswith("hook.")] == [verdict], done.output
