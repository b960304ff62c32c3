description: The account's usage limit is reached.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 429
    code: usage_limit_reached

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: f251bcb6
  - wait: 4.53
    stderr: |
      Reading additional input from stdin...
  - wait: 2.65
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1e-7a51-7c11-b2a4-73259f8d93dc"}
  - wait: 1.59
    stdout: |
      {"type":"turn.started"}
  - wait: 2.42
    stdout: |
      {"type":"error","message":"You’ve hit your usage limit. Try again later."}
  - wait: 1.32
    stdout: |
      {"type":"turn.failed","error":{"message":"You’ve hit your usage limit. Try again later."}}
  - wait: 0.89
    exit: 1
