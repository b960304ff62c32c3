name: codexmcp
about: An MCP server written for the first codex CLI, which took `-q`.
install: uv tool install codexmcp==0.1.6
cli: codex
mcp: [codexmcp]
env: {FASTMCP_CHECK_FOR_UPDATES: "off"}
operations:
  ask:
    tool: review_code
    args: {code: "{prompt}", model: "{model}"}
