description: The reviewer's sandbox cannot start. It says so and gives no verdict, and the CLI exits 0.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - run: '[left out]'
    output: '[left out]'
    exit: 1
  - say: The review failed. I could not read any file, so I have no findings to report.

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 9587c579
  - wait: 9.76
    stderr: |
      Reading additional input from stdin...
  - wait: 2.79
    stdout: |
      {"type":"thread.started","thread_id":"01a2df25-f2e9-7523-9efe-2511ec0e30ed"}
  - wait: 0.15
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 2.02
    stdout: |
      {"type":"turn.started"}
  - wait: 3.86
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.27
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":1,"status":"failed"}}
  - wait: 2.04
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"The review failed. I could not read any file, so I have no findings to report."}}
  - wait: 1.83
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 1.72
    exit: 0
