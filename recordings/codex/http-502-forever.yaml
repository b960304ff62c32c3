description: The gateway answers 502 until the CLI gives up.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 502

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: c8988604
  - wait: 5.97
    stderr: |
      Reading additional input from stdin...
  - wait: 2.63
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df21-7df8-7060-85cb-99119dbb0f3e"}
  - wait: 1.93
    stdout: |
      {"type":"turn.started"}
  - wait: 3.05
    stdout: |
      {"type":"error","message":"Reconnecting... 1/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses)"}
  - wait: 1.36
    stdout: |
      {"type":"error","message":"Reconnecting... 2/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses)"}
  - wait: 1.43
    stdout: |
      {"type":"error","message":"Reconnecting... 3/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses)"}
  - wait: 2.09
    stdout: |
      {"type":"error","message":"Reconnecting... 4/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses)"}
  - wait: 2.61
    stdout: |
      {"type":"error","message":"Reconnecting... 5/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses)"}
  - wait: 3.96
    stdout: |
      {"type":"error","message":"unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses"}
  - wait: 0.3
    stdout: |
      {"type":"turn.failed","error":{"message":"unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:41109/v1/responses"}}
  - wait: 0.78
    exit: 1
