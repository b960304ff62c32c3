name: reference-command
about: The reference bridge as a command.
cli: [codex, claude]
command: ["{python}", -m, bridge_conformance.reference]
claims: [pinned-model, validated-workspace, envelope, transparent, passthrough]
declares:
  schema:  # `reference-bridge schema` prints all of it
    required: [ok, answer, session, error, error_kind, stream_file, warnings, messages, details]
    properties: {ok: {type: boolean}}
    if: {properties: {ok: {const: true}}}
    then: {properties: {answer: {type: string}}}
    else: {properties: {error: {type: string}, error_kind: {type: string}}}
operations:
  ask:
    args: [ask, --cli, "{cli}", --model, "{model}", --effort, "{effort}", --sandbox, "{sandbox}",
           --cwd, "{workspace}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  resume:
    args: [resume, --cli, "{cli}", --session, "{session}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  mcp:
    args: [mcp, "{prompt}"]
    result: &as-printed {failed: {in: stderr, regex: "^error:"}, answer: {regex: "(?s).*"}}
  plugin:
    args: [plugin, "{prompt}"]
    result: *as-printed
result:
  ok: {json: ok, equals: true}
  answer: {json: answer}
  session: {json: session}
  stream: {json: stream_file}
