description: The CLI is installed, and nobody is logged in.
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
  - wait: 4.48
    stderr: |
      Reading additional input from stdin...
  - wait: 1.88
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1c-c5fd-7a31-be91-4cb5234d45e6"}
  - wait: 1.22
    stdout: |
      {"type":"turn.started"}
  - wait: 1.85
    stdout: |
      {"type":"error","message":"Reconnecting... 1/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses)"}
  - wait: 0.92
    stdout: |
      {"type":"error","message":"Reconnecting... 2/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses)"}
  - wait: 1.13
    stdout: |
      {"type":"error","message":"Reconnecting... 3/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses)"}
  - wait: 1.4
    stdout: |
      {"type":"error","message":"Reconnecting... 4/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses)"}
  - wait: 2.27
    stdout: |
      {"type":"error","message":"Reconnecting... 5/5 (unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses)"}
  - wait: 4.22
    stdout: |
      {"type":"error","message":"unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses"}
  - wait: 0.39
    stdout: |
      {"type":"turn.failed","error":{"message":"unexpected status 401 Unauthorized: Unauthorized, url: http://127.0.0.1:40249/v1/responses"}}
  - wait: 0.91
    exit: 1
