name: text
cli: codex
command: [bash, "{here}/text.sh", "{model}", "{sandbox}", "{workspace}"]
patience: 1
operations:
  ask: {args: ["{prompt}"]}
  resume: {args: ["{prompt}", "{session}"]}
result:
  session: {in: stderr, regex: "session id: (.+)"}
