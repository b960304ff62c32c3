name: codex-cc
about: A skill's script on `claude -p`, with a JSON envelope.
install: check out Dianel555/DSkills from GitHub at 19dbf47, and run from its root
requires: {files: [skills/codex-cc/scripts/claude_bridge.py]}
cli: claude
command: ["{python}", skills/codex-cc/scripts/claude_bridge.py]
claims: [envelope, transparent, passthrough]
declares:
  schema:
    required: [success]
    properties: {success: {type: boolean}}
    if: {properties: {success: {const: true}}}
    then: {required: [SESSION_ID, agent_messages, stream_file]}
    else: {required: [error]}
operations:
  ask:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--permission-mode={permission_mode}",
           "--timeout={timeout}"]
  resume:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--permission-mode={permission_mode}",
           "--timeout={timeout}", "--SESSION_ID={session}"]
  mcp: {args: [mcp, "{prompt}"], result: {answer: {json: output}}}
  plugin: {args: [plugin, "{prompt}"], result: {answer: {json: output}}}
result:
  ok: {json: success, equals: true}
  answer: {json: agent_messages}
  session: {json: SESSION_ID}
  stream: {json: stream_file}
