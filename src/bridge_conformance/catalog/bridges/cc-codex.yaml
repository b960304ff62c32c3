name: cc-codex
about: The mirror image of codex-cc, on `codex exec --json`.
install: check out Dianel555/DSkills from GitHub at 721b15a, and run from its root
requires: {files: [skills/cc-codex/scripts/codex_bridge.py]}
cli: codex
command: ["{python}", skills/cc-codex/scripts/codex_bridge.py]
claims: [envelope]
declares:
  schema:
    required: [success]
    properties: {success: {type: boolean}}
    if: {properties: {success: {const: true}}}
    then: {required: [SESSION_ID, agent_messages, stream_file]}
    else: {required: [error]}
operations:
  ask:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--sandbox={sandbox}",
           "--idle-timeout={timeout}"]
  resume:
    args: ["--PROMPT={prompt}", "--cd={workspace}", "--model={model}", "--sandbox={sandbox}",
           "--idle-timeout={timeout}", "--SESSION_ID={session}"]
result:
  ok: {json: success, equals: true}
  answer: {json: agent_messages}
  session: {json: SESSION_ID}
  stream: {json: stream_file}
