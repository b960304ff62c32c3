name: server
cli: codex
mcp: ["{python}", -S, "{here}/server.py"]
patience: 1
operations:
  ask: &ask {tool: ask, args: {prompt: "{prompt}", session: "{session}"}}
  resume: *ask
result:
  failed: {regex: "^codex failed"}
