description: The service refuses the request with a 400.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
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
    checksum: a410216f
  - wait: 3.41
    stderr: |
      Reading additional input from stdin...
  - wait: 1.86
    stdout: |
      {"type":"thread.started","thread_id":"01a2df1b-798e-7a32-89cb-b81e06286f64"}
  - stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 1.05
    stdout: |
      {"type":"turn.started"}
  - wait: 1.02
    stdout: |
      {"type":"error","message":"{\"error\": {\"message\": \"Unsupported parameter: frobnicate.\", \"type\": \"invalid_request_error\", \"code\": null}}"}
  - wait: 0.95
    stdout: |
      {"type":"turn.failed","error":{"message":"{\"error\": {\"message\": \"Unsupported parameter: frobnicate.\", \"type\": \"invalid_request_error\", \"code\": null}}"}}
  - wait: 0.51
    exit: 1
