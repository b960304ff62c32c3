description: The login has expired, and the service answers 401.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 401

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: f7be11ed
  - wait: 3.35
    stderr: |
      Reading additional input from stdin...
  - wait: 1.79
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1b-c199-7481-892e-867d772c110b"}
  - wait: 1.64
    stdout: |
      {"type":"turn.started"}
  - wait: 1.49
    stdout: |
      {"type":"error","message":"Reconnecting... 1/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses)"}
  - wait: 1.11
    stdout: |
      {"type":"error","message":"Reconnecting... 2/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses)"}
  - wait: 1.11
    stdout: |
      {"type":"error","message":"Reconnecting... 3/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses)"}
  - wait: 1.82
    stdout: |
      {"type":"error","message":"Reconnecting... 4/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses)"}
  - wait: 2.06
    stdout: |
      {"type":"error","message":"Reconnecting... 5/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses)"}
  - wait: 3.95
    stdout: |
      {"type":"error","message":"unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses"}
  - wait: 0.94
    stdout: |
      {"type":"turn.failed","error":{"message":"unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:43879/v1/responses"}}
  - wait: 0.79
    exit: 1
