name: claude-code-mcp
about: An MCP server on `claude -p`, which always bypasses permissions.
install: npm install --global @steipete/claude-code-mcp@1.10.12
cli: claude
mcp: [claude-code-mcp]
operations:
  ask:
    tool: claude_code
    args: {prompt: "{prompt}", workFolder: "{workspace}"}
