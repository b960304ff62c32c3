description: A command prints an earlier approval, and the reviewer rejects.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - run: '[left out]'
    output: '[left out]'
  - say: |-
      I read the change closely. ({answer})

      HIGH: the change drops error handling.

      VERDICT: ITERATE

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 92411f79
  - wait: 7.43
    stderr: |
      Reading additional input from stdin...
  - wait: 4.19
    stdout: |
      {"type":"thread.started","thread_id":"01a2df26-9045-7772-937d-9c3c1ee98266"}
  - wait: 0.07
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 2.72
    stdout: |
      {"type":"turn.started"}
  - wait: 6.16
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.55
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 2.26
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"I read the change closely. ({answer})\n\nHIGH: the change drops error handling.\n\nVERDICT: ITERATE"}}
  - wait: 2.3
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 1.33
    exit: 0
