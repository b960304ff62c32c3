name: agent-dispatcher-mcp-jobs
about: The same server's background jobs, which are started, polled and cancelled.
install: uv tool install agent-dispatcher-mcp==0.2.0
cli: codex
mcp: [agent-dispatcher-mcp]
env: {FASTMCP_CHECK_FOR_UPDATES: "off"}
operations:
  ask:
    tool: start_codex_job
    args: {prompt: "{prompt}", cwd: "{workspace}", sandbox: "{sandbox}", timeout_s: "{timeout}"}
    poll:
      tool: check_job
      args: {job_id: "{job}"}
      done: {json: status, regex: "^(?!running)"}
    cancel:
      tool: cancel_job
      args: {job_id: "{job}"}
result:
  ok: {json: success, equals: true}
  answer: {json: final_message}
  job: {json: job_id}
