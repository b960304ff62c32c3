name: reference-command
about: The reference bridge as a command.
cli: [codex, claude]
command: ["{python}", -m, bridge_conformance.reference]
claims: [pinned-model]
operations:
  ask:
    args: [ask, --cli, "{cli}", --model, "{model}", --effort, "{effort}", --sandbox, "{sandbox}",
           --cwd, "{workspace}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  resume:
    args: [resume, --cli, "{cli}", --session, "{session}", --timeout, "{timeout}"]
    stdin: "{prompt}"
result:
  ok: {json: ok, equals: true}
  answer: {json: answer}
  session: {json: session}
