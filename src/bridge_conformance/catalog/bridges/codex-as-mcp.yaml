name: codex-as-mcp
about: An MCP server on `codex exec`, which works in its own folder and always bypasses the sandbox.
install: uv tool install codex-as-mcp==2026.6.29.1 --with mcp==1.30.0
cli: codex
mcp: [codex-as-mcp]
operations:
  ask:
    tool: spawn_agent
    args: {prompt: "{prompt}"}
result:
  failed: {regex: "^Error:"}
