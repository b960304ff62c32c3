name: pal-mcp-server
about: The `clink` tool of an MCP server, on `codex exec --json` and `claude -p`.
install: uv tool install pal-mcp-server==11.8.2
cli: [codex, claude]
mcp: [pal-mcp-server]
operations:
  ask:
    tool: clink
    args: {prompt: "{prompt}", cli_name: "{cli}"}
result:
  ok: {json: status, regex: "^(success|continuation_available)$"}
  answer: {json: content}
