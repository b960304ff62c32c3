name: ask-codex
cli: codex
versions: {codex: 0.177.4}
command: ["{python}", ask_codex.py]
baseline: baseline.yaml
operations:
  ask:
    args: [--model, "{model}", --sandbox, "{sandbox}", --timeout, "{timeout}"]
    stdin: "{prompt}"
  resume:
    args: [--session, "{session}", --model, "{model}", --sandbox, "{sandbox}", --timeout, "{timeout}"]
    stdin: "{prompt}"
result:
  answer: {json: answer}
  session: {json: session}
