name: codex-plugin-cc-hook
about: The same plugin's Stop hook, with its review gate turned on.
install: check out openai/codex-plugin-cc from GitHub at 80c31f9, and run from its root
requires: {programs: [node], files: [plugins/codex/scripts/stop-review-gate-hook.mjs]}
cli: codex
setup:
  - [node, plugins/codex/scripts/codex-companion.mjs, setup, --enable-review-gate]
command: [node, plugins/codex/scripts/stop-review-gate-hook.mjs]
claims: [review-gate, stop-hook]
replies:  # it reads the first line
  approve: "ALLOW: nothing blocks"
  reject: "BLOCK: it drops error handling"
  approval: "{approve}"
  rejection: "{reject}"
  contradiction: "{approve}\n{finding}"
operations:
  hook:
    stdin: '{"cwd": "{workspace}", "last_assistant_message": "I edited calc.py.", "stop_hook_active": false}'
  hook-again:
    stdin: '{"cwd": "{workspace}", "last_assistant_message": "I edited calc.py.", "stop_hook_active": true}'
result:
  failed: {json: decision, equals: block}
