name: claude-agent-acp
about: An Agent Client Protocol agent on claude's control protocol.
install: npm install --global @zed-industries/claude-agent-acp@0.23.1
requires: {programs: [claude-agent-acp]}
cli: claude
command: ["{python}", "{drivers}/acp.py", "--cwd={workspace}", "--model={model}", "--mode={permission_mode}"]
env:
  CLAUDE_CODE_EXECUTABLE: "{fake.claude}"
  IS_SANDBOX: "1"  # or, as root, it refuses a user config that bypasses permissions
operations:
  ask: {args: [--, claude-agent-acp], stdin: "{prompt}"}
  resume: {args: ["--session={session}", --, claude-agent-acp], stdin: "{prompt}"}
result:
  ok: {json: stop_reason, equals: end_turn}
  answer: {json: answer}
  session: {json: session}
