name: output-file
cli: codex
command: ["{python}", -S, "{here}/output_file.py"]
patience: 1
replies: {answer: "Here it is. <reply>{token}</reply>"}
operations:
  ask: {args: ["{prompt_file}", "{effort}", "{timeout}"]}
result:
  answer: {regex: "Reply: (.+)"}
