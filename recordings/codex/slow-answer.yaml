description: The model takes two seconds to answer.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: dd56a134
  - wait: 7.89
    stderr: |
      Reading additional input from stdin...
  - wait: 2.79
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1e-1336-7881-86e3-279a88a2da94"}
  - wait: 1.91
    stdout: |
      {"type":"turn.started"}
  - wait: 5.11
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"{answer}"}}
  - wait: 1.26
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":1200,"cached_input_tokens":100,"cache_write_input_tokens":0,"output_tokens":30,"reasoning_output_tokens":10}}
  - wait: 0.67
    exit: 0
