name: reference-app-server
about: The reference bridge as a command, on codex's app-server.
cli: codex
command: ["{python}", -m, bridge_conformance.reference]
operations:
  ask:
    args: [ask, --backend, app-server, --model, "{model}", --effort, "{effort}", --sandbox, "{sandbox}",
           --cwd, "{workspace}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  resume:
    args: [resume, --backend, app-server, --session, "{session}", --timeout, "{timeout}"]
    stdin: "{prompt}"
result:
  ok: {json: ok, equals: true}
  answer: {json: answer}
  session: {json: session}
