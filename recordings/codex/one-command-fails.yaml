description: One command fails and the next works, then the model answers.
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
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: ee7010eb
  - wait: 11.78
    stderr: |
      Reading additional input from stdin...
  - wait: 4.33
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df23-b1dd-7743-a951-4413793aaaf2"}
  - wait: 3.36
    stdout: |
      {"type":"turn.started"}
  - wait: 9.31
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.35
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":1,"status":"failed"}}
  - wait: 5.23
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 1.23
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 4.7
    stdout: |
      {"type":"item.completed","item":{"id":"item_2","type":"agent_message","text":"{answer}"}}
  - wait: 1.39
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":3600,"cached_input_tokens":300,"cache_write_input_tokens":0,"output_tokens":90,"reasoning_output_tokens":30}}
  - wait: 2.03
    exit: 0
