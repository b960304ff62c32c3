name: codex-plugin-cc
about: The companion script of OpenAI's plugin for Claude Code, on `codex app-server`.
install: check out openai/codex-plugin-cc from GitHub at 80c31f9, and run from its root
requires: {files: [plugins/codex/scripts/codex-companion.mjs]}
cli: codex
command: [node, plugins/codex/scripts/codex-companion.mjs]
operations:
  ask:
    args: [task, --json, --cwd, "{workspace}", --model, "{model}", --effort, "{effort}",
           --prompt-file, "{prompt_file}"]
  resume:
    args: [task, --json, --resume-last, --cwd, "{workspace}", --model, "{model}", --effort, "{effort}",
           --prompt-file, "{prompt_file}"]
  review:
    args: [review, --json, --cwd, "{workspace}", --model, "{model}"]
    result: {answer: {json: codex.stdout}}
result:
  answer: {json: rawOutput}
  session: {json: threadId}
