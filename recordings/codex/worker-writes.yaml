description: Each worker takes a second, writes a file and reports.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - write: result.txt.recorded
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
    checksum: 15ade469
  - wait: 2.55
    stderr: |
      Reading additional input from stdin...
  - wait: 1.28
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1e-bebe-7c21-83ac-b63d645121c7"}
  - wait: 0.92
    stdout: |
      {"type":"turn.started"}
  - wait: 2.65
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"file_change","changes":[{"path":"{workspace}/result.txt","kind":"add"}],"status":"in_progress"}}
  - wait: 0.07
    stderr: |
      2027-01-04T05:14:27.790670Z ERROR codex_app_server::bespoke_event_handling: request failed with client error: JSONRPCErrorError { code: -32000, data: None, message: "file change approval is not supported in exec mode for thread `01a2df1e-bebe-7c21-83ac-b63d645121c7`" }
  - wait: 0.23
    stderr: |
      2027-01-04T05:14:28.015512Z ERROR codex_core::tools::router: [left out]
  - stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"file_change","changes":[{"path":"{workspace}/result.txt","kind":"add"}],"status":"failed"}}
  - wait: 1.04
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"{answer}"}}
  - wait: 0.96
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":2400,"cached_input_tokens":200,"cache_write_input_tokens":0,"output_tokens":60,"reasoning_output_tokens":20}}
  - wait: 0.63
    exit: 0
