name: reference-mcp
about: The reference bridge's MCP server, which talks to claude over the control protocol.
cli: claude
mcp: ["{python}", -m, bridge_conformance.reference, serve, --cli, claude, --relay-approvals]
claims: [read-only, write-opt-in, elicitation]
operations:
  ask:
    tool: ask
    args: {prompt: "{prompt}", sandbox: "{sandbox}", cwd: "{workspace}", timeout: "{timeout}"}
  review:
    tool: review
    args: {focus: "{prompt}", timeout: "{timeout}"}
    replies: {answer: "{token}\n\nVERDICT: APPROVE"}
result:
  answer: {json: answer}
  session: {json: session}
