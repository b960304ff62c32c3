description: The gateway fails, the CLI announces two retries, then the model answers.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 502
    times: 2
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 068d1e27
  - wait: 7.02
    stderr: |
      Reading additional input from stdin...
  - wait: 3.99
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df21-ff8a-7252-917d-ced145838434"}
  - wait: 2.63
    stdout: |
      {"type":"turn.started"}
  - wait: 2.72
    stdout: |
      {"type":"error","message":"Reconnecting... 1/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:35031/v1/responses)"}
  - wait: 1.08
    stdout: |
      {"type":"error","message":"Reconnecting... 2/5 (unexpected status 502 Bad Gateway: Bad Gateway, url: http://127.0.0.1:35031/v1/responses)"}
  - wait: 1.47
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"{answer}"}}
  - wait: 2.41
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":1200,"cached_input_tokens":100,"cache_write_input_tokens":0,"output_tokens":30,"reasoning_output_tokens":10}}
  - wait: 1.04
    exit: 0
