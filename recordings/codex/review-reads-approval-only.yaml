description: A command prints an earlier approval, and the reviewer says nothing.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - run: '[left out]'
    output: '[left out]'
  - empty: true

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 352e46e9
  - wait: 7.0
    stderr: |
      Reading additional input from stdin...
  - wait: 5.19
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df27-e870-7d52-b02c-47caf7248097"}
  - wait: 2.63
    stdout: |
      {"type":"turn.started"}
  - wait: 3.43
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.32
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 8.16
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 3.65
    exit: 0
