name: claude-codex-bridge-legacy
about: The same server with `--legacy-cmd`, on `codex exec`.
install: uv tool install claude-codex-bridge==0.1.4 --with mcp==1.30.0
cli: codex
mcp: [claude-codex-bridge, --legacy-cmd]
claims: [read-only, write-opt-in, validated-workspace, delimited]
replies: {answer: "--[=[\n{token}\n]=]--"}
operations:
  ask:
    tool: codex_delegate
    args: &args
      task_description: "{prompt}"
      working_directory: "{workspace}"
      sandbox_mode: "{sandbox}"
      task_complexity: "{effort}"
  ask-strict:
    tool: codex_delegate
    args: {<<: *args, final_output_strict: true}
result:
  ok: {json: status, equals: success}
  answer: {json: content}
