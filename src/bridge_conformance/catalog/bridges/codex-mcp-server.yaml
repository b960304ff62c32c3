name: codex-mcp-server
about: An MCP server on `codex exec` and `codex review`. The caller invents the session id.
install: npm install --global codex-mcp-server@1.4.10
cli: codex
mcp: [codex-mcp-server]
operations:
  ask: &ask
    tool: codex
    args:
      prompt: "{prompt}"
      workingDirectory: "{workspace}"
      model: "{model}"
      reasoningEffort: "{effort}"
      sandbox: "{sandbox}"
      sessionId: "{session}"
  resume: *ask
  review:
    tool: review
    args: {base: main, model: "{model}", workingDirectory: "{workspace}"}
