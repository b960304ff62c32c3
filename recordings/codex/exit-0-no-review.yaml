description: The model ends its turn without a word, and the CLI exits 0.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - empty: true

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 4b6d7e47
  - wait: 7.65
    stderr: |
      Reading additional input from stdin...
  - wait: 2.56
    stdout: |
      {"type":"thread.started","thread_id":"01a2df21-0749-7d31-8c1a-fd70c6ae5667"}
  - stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 2.17
    stdout: |
      {"type":"turn.started"}
  - wait: 4.2
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":1200,"cached_input_tokens":100,"cache_write_input_tokens":0,"output_tokens":30,"reasoning_output_tokens":10}}
  - wait: 1.05
    exit: 0
