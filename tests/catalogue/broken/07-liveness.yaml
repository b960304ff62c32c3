- fault: lets codex inherit stdin
  fails: ["liveness.stdin-closed[answer/ask/open-stdin/codex]"]
  bridge: text
  patch:
    text.sh: {"</dev/null": ""}

- fault: has a timeout only until the first output
  fails: ["liveness.timeout[stall-mid-stream/ask/codex]"]
  says: hung
  patch:
    process.py: {"copy.write(chunk)": "self._deadline += 3600"}

- fault: takes its timeout for milliseconds
  fails: ["liveness.timeout[slow-answer/ask/codex]"]
  bridge: output-file
  patch:
    output_file.py: {"float(timeout)": "float(timeout) / 1000 + 1.5"}

- fault: retries a failure again and again
  fails: ["liveness.bounded-retries[usage-limit/ask/codex]"]
  patch:
    turn.py: {"reply = _run(request)": "reply = next(r for n in range(12) if (r := _run(request)).ok or n == 11)"}

- fault: waits for a result from a CLI that has died
  fails: ["liveness.server-death[killed-mid-turn/ask/codex]"]
  bridge: reference-app-server
  patch:
    process.py: {"elif exited:": "elif exited and not time.sleep(3600 * (not done())):"}

- fault: ignores requests for approval
  fails: ["liveness.requests-answered[escalation/ask/claude]"]
  patch:
    turn.py: {"request = settle(request)": "request = settle(request)._replace(approve=lambda *_: False)"}
    claude.py: {'"type": "control_request"': '"type": "never"'}

- fault: ignores requests that it does not know
  fails: ["liveness.requests-answered[unknown-request/ask/codex]"]
  bridge: reference-app-server
  patch:
    app_server.py: {'"method": str(method)}:': '"method": str(method)} if method in DECLINES:'}

- fault: dies after a failure
  fails: ["liveness.survives-failure[http-400/ask/codex]"]
  bridge: server
  patch:
    server.py: {'"isError": failed})': "\"isError\": failed})\n    if failed: os._exit(1)"}

- fault: reads to the end of the pipe
  fails: ["liveness.lingering-cli[lingering-cli/ask/codex]", "liveness.lingering-cli[grandchild-holds-pipes/ask/codex]"]
  bridge: server
