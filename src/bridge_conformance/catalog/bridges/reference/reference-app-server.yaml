name: reference-app-server
about: The reference bridge on codex's app-server, with the user's own model and login and a clean environment.
cli: codex
command: ["{python}", -m, bridge_conformance.reference]
claims: [unpinned-model, subscription, env-isolation, delimited: [ask-strict]]
operations:
  ask:
    args: [ask, --backend, app-server, --user-model, --withhold-api-key, --clean-env, --model, "{model}",
           --effort, "{effort}", --sandbox, "{sandbox}", --cwd, "{workspace}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  resume:
    args: [resume, --backend, app-server, --withhold-api-key, --clean-env, --session, "{session}",
           --timeout, "{timeout}"]
    stdin: "{prompt}"
  ask-strict:
    args: [ask, --backend, app-server, --strict-markers]
    stdin: "{prompt}"
    replies: {answer: "--[=[\n{token}\n]=]--"}
result:
  ok: {json: ok, equals: true}
  answer: {json: answer}
  session: {json: session}
