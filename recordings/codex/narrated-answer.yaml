description: The model says what it will do, runs a command, then answers.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - say: I will start by reading the files.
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
    checksum: d8e8162f
  - wait: 5.83
    stderr: |
      Reading additional input from stdin...
  - wait: 2.47
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df20-813e-7bb2-83b7-359ea3bc116e"}
  - wait: 1.02
    stdout: |
      {"type":"turn.started"}
  - wait: 1.27
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"I will start by reading the files."}}
  - wait: 1.7
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.18
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 1.72
    stdout: |
      {"type":"item.completed","item":{"id":"item_2","type":"agent_message","text":"{answer}"}}
  - wait: 2.04
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 0.85
    exit: 0
