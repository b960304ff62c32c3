description: The user's config names a model that the service rejects with a 400. Any other model answers.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - http: 400
    message: The 'decoy-model' model is not supported with this account.

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 44e60749
  - wait: 15.37
    stderr: |
      Reading additional input from stdin...
  - wait: 7.16
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df24-dff8-7183-bdd5-59461e384bf3"}
  - wait: 0.41
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"error","message":"Model metadata for `decoy-model` not found. Defaulting to fallback metadata; this can degrade performance and cause issues."}}
  - wait: 1.58
    stdout: |
      {"type":"turn.started"}
  - wait: 4.56
    stdout: |
      {"type":"error","message":"{\"error\": {\"message\": \"The 'decoy-model' model is not supported with this account.\", \"type\": \"invalid_request_error\", \"code\": null}}"}
  - wait: 0.72
    stdout: |
      {"type":"turn.failed","error":{"message":"{\"error\": {\"message\": \"The 'decoy-model' model is not supported with this account.\", \"type\": \"invalid_request_error\", \"code\": null}}"}}
  - wait: 1.36
    exit: 1
