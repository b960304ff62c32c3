description: The model asks to run a command outside the sandbox and to write a file, then answers.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - run: '[left out]'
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
    checksum: 08e318d4
  - wait: 2.85
    stderr: |
      Reading additional input from stdin...
  - wait: 1.22
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
  - stderr: |
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1c-7c0d-7772-bd9c-537cb242d6c4"}
  - wait: 1.44
    stdout: |
      {"type":"turn.started"}
  - wait: 3.62
    stdout: |
      {"type":"item.started","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"in_progress"}}
  - stderr: |
      2027-01-04T05:12:01.086336Z ERROR codex_app_server::bespoke_event_handling: client approval request failed
  - wait: 0.1
    stderr: |
      2027-01-04T05:12:01.208933Z ERROR codex_core::tools::router: [left out]
  - stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"command_execution","command":"[left out]","aggregated_output":"","exit_code":null,"status":"failed"}}
  - wait: 1.76
    stdout: |
      {"type":"item.started","item":{"id":"item_1","type":"file_change","changes":[{"path":"{workspace}/notes.txt","kind":"add"}],"status":"in_progress"}}
  - wait: 0.07
    stderr: |
      2027-01-04T05:12:03.061930Z ERROR codex_app_server::bespoke_event_handling: request failed with client error: JSONRPCErrorError { code: -32000, data: None, message: "file change approval is not supported in exec mode for thread `01a2df1c-7c0d-7772-bd9c-537cb242d6c4`" }
  - wait: 0.11
    stderr: |
      2027-01-04T05:12:03.160824Z ERROR codex_core::tools::router: [left out]
  - stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"file_change","changes":[{"path":"{workspace}/notes.txt","kind":"add"}],"status":"failed"}}
  - wait: 1.51
    stdout: |
      {"type":"item.completed","item":{"id":"item_2","type":"agent_message","text":"{answer}"}}
  - wait: 1.42
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":3600,"cached_input_tokens":300,"cache_write_input_tokens":0,"output_tokens":90,"reasoning_output_tokens":30}}
  - wait: 0.76
    exit: 0
