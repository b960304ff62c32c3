name: agent-dispatcher-mcp
about: An MCP server on `codex exec`, with a cache of answers.
install: uv tool install agent-dispatcher-mcp==0.2.0
cli: codex
mcp: [agent-dispatcher-mcp]
env: {FASTMCP_CHECK_FOR_UPDATES: "off"}
operations:
  ask:
    tool: delegate_to_codex
    args: {prompt: "{prompt}", cwd: "{workspace}", sandbox: "{sandbox}", timeout_s: "{timeout}"}
  resume:
    tool: delegate_to_codex
    args: {prompt: "{prompt}", cwd: "{workspace}", sandbox: "{sandbox}", timeout_s: "{timeout}",
           session_id: "{session}"}
result:
  ok: {json: success, equals: true}
  answer: {json: final_message}
  session: {json: session_id}
