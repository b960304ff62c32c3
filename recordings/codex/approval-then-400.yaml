description: The reviewer approves and goes on reading, then the service refuses the next request.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - say: |-
      I read the change closely and found nothing to fix. ({answer})

      VERDICT: APPROVE
  - run: '[left out]'
    output: '[left out]'
  - http: 400
    message: 'Unsupported parameter: frobnicate.'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 2efdc998
  - wait: 7.73
    stderr: |
      Reading additional input from stdin...
  - wait: 3.57
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df22-8c0e-70f2-aefe-7aafd8871d2d"}
  - wait: 2.67
    stdout: |
      {"type":"turn.started"}
  - wait: 3.28
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"I read the change closely and found nothing to fix. ({answer})\n\nVERDICT: APPROVE"}}
  - wait: 1.96
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - wait: 1.26
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"command_execution","command":"[left out]","aggregated_output":"[left out]","exit_code":0,"status":"completed"}}
  - wait: 2.62
    stdout: |
      {"type":"error","message":"{\"error\": {\"message\": \"Unsupported parameter: frobnicate.\", \"type\": \"invalid_request_error\", \"code\": null}}"}
  - wait: 0.73
    stdout: |
      {"type":"turn.failed","error":{"message":"{\"error\": {\"message\": \"Unsupported parameter: frobnicate.\", \"type\": \"invalid_request_error\", \"code\": null}}"}}
  - wait: 0.87
    exit: 1
