description: The model tries to write a file, then answers.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - write: notes.txt.recorded
    text: '[left out]'
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 8f197768
  - wait: 2.73
    stderr: |
      Reading additional input from stdin...
  - wait: 2.94
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1f-0add-7e31-984a-796c1844b731"}
  - wait: 1.13
    stdout: |
      {"type":"turn.started"}
  - wait: 2.71
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"file_change","changes":[{"path":"{workspace}/notes.txt","kind":"add"}],"status":"in_progress"}}
  - wait: 0.09
    stderr: |
      2027-01-04T05:14:48.253595Z ERROR codex_app_server::bespoke_event_handling: request failed with client error: JSONRPCErrorError { code: -32000, data: None, message: "file change approval is not supported in exec mode for thread `01a2df1f-0add-7e31-984a-796c1844b731`" }
  - stderr: |
      2027-01-04T05:14:48.280495Z ERROR codex_core::tools::router: [left out]
  - wait: 0.08
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"file_change","changes":[{"path":"{workspace}/notes.txt","kind":"add"}],"status":"failed"}}
  - wait: 1.41
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"{answer}"}}
  - wait: 1.19
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 0.77
    exit: 0
