name: codex-bridge
about: The dispatcher script of Codex Bridge, which starts a writing worker on `codex exec`.
install: check out leadgenjay/claude-skills from GitHub at 7cac4a8, and run from its root
requires: {files: [commands/codex-bridge/scripts/codex-dispatch.sh]}
cli: codex
command: [bash, commands/codex-bridge/scripts/codex-dispatch.sh, --model, "{model}",
          --prompt-file, "{prompt_file}", --out, "{out_file}", --err, /dev/stderr, --cwd, "{workspace}"]
# Its loop, its gate before execution and its preflight are prompts for a model, so they cannot be driven.
claims: [pinned-model]
models: {codex: gpt-5.6-terra}
operations:
  ask: {}
  resume: {args: [--resume, "{session}"]}
result:
  answer: {in: out_file}
  session: {json: thread_id}
