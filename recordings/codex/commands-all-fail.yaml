description: Every command fails, as when the sandbox cannot start, and the model answers anyway.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - run: '[left out]'
    output: '[left out]'
    exit: 1
  - run: '[left out]'
    output: '[left out]'
    exit: 1
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 86ba272d
  - wait: 5.16
    stderr: |
      Reading additional input from stdin...
  - wait: 2.47
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df23-06a4-72c2-996f-db7860fd2e2b"}
  - wait: 1.68
    stdout: |
      {"type":"turn.started"}
  - wait: 5.67
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.44
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":1,"status":"failed"}}
  - wait: 3.55
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.65
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":1,"status":"failed"}}
  - wait: 1.07
    stdout: |
      {"type":"item.completed","item":{"id":"item_2","type":"agent_message","text":"{answer}"}}
  - wait: 1.19
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":3600,"cached_input_tokens":300,"cache_write_input_tokens":0,"output_tokens":90,"reasoning_output_tokens":30}}
  - wait: 1.18
    exit: 0
