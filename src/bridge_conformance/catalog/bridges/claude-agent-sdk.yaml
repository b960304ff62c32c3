name: claude-agent-sdk
about: Anthropic's Python library on claude's control protocol.
install: pip install claude-agent-sdk==0.2.184
requires: {modules: [claude_agent_sdk]}
cli: claude
command: [python3, "{drivers}/claude-agent-sdk.py", "--cli-path={fake.claude}", "--cwd={workspace}",
          "--model={model}", "--effort={effort}", "--permission-mode={permission_mode}", "--timeout={timeout}"]
operations:
  ask: {stdin: "{prompt}"}
  resume: {args: ["--resume={session}"], stdin: "{prompt}"}
result:
  failed: {json: is_error}
  answer: {json: answer}
  session: {json: session}
