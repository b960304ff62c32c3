name: ask-claude
cli: claude
versions: {claude: 2.1.358}
mcp: [node, server.mjs]
baseline: baseline.yaml
operations:
  ask:
    tool: ask_claude
    args: {prompt: "{prompt}", model: "{model}", timeout: "{timeout}"}
