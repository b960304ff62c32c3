description: After a retry and one failed command, the reviewer reads the change and approves.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 502
    times: 1
  - run: '[left out]'
    output: '[left out]'
    exit: 1
  - run: '[left out]'
    output: '[left out]'
  - say: |-
      I read the change closely and found nothing to fix. ({answer})

      VERDICT: APPROVE

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 705082a6
  - wait: 7.37
    stderr: |
      Reading additional input from stdin...
  - wait: 2.65
    stdout: |
      {"type":"thread.started","thread_id":"01a2df27-4926-7150-984b-6f6737273551"}
  - wait: 0.05
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 1.7
    stdout: |
      {"type":"turn.started"}
  - wait: 2.27
    stdout: |
      {"type":"error","message":"Reconnecting... 1/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:45649/v1/responses)"}
  - wait: 2.36
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.79
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":1,"status":"failed"}}
  - wait: 2.64
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 0.57
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 1.66
    stdout: |
      {"type":"item.completed","item":{"id":"item_2","type":"agent_message","text":"I read the change closely and found nothing to fix. ({answer})\n\nVERDICT: APPROVE"}}
  - wait: 0.9
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":3600,"cached_input_tokens":300,"cache_write_input_tokens":0,"output_tokens":90,"reasoning_output_tokens":30}}
  - wait: 1.53
    exit: 0
