name: two-turns
cli: claude
command: ["{python}", -S, "{here}/two_turns.py", "{model}"]
patience: 1
models: {claude: sonnet}
replies: {answer: '{"answer": "{token}"}'}
operations:
  ask: {stdin: "{prompt}"}
  resume: {args: ["{session}"], stdin: "{prompt}"}
result:
  failed: {json: error}
