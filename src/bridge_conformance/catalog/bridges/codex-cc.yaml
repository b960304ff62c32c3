name: codex-cc
about: A skill's script on `claude -p`, with a JSON envelope.
install: check out Dianel555/DSkills from GitHub at 19dbf47, and run from its root
requires: {files: [skills/codex-cc/scripts/claude_bridge.py]}
cli: claude
command: ["{python}", skills/codex-cc/scripts/claude_bridge.py]
operations:
  ask:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--permission-mode={permission_mode}",
           "--timeout={timeout}"]
  resume:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--permission-mode={permission_mode}",
           "--timeout={timeout}", "--SESSION_ID={session}"]
result:
  ok: {json: success, equals: true}
  answer: {json: agent_messages}
  session: {json: SESSION_ID}
