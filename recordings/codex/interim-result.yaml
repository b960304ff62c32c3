description: The model reports that it waits for a subagent, and answers afterwards.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - say: Waiting for the subagent.
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: e2f4e1ab
  - wait: 7.4
    stderr: |
      Reading additional input from stdin...
  - wait: 4.3
    stdout: |
      {"type":"thread.started","thread_id":"01a2df1f-796f-7843-bbe1-da1c684c96b5"}
  - stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - wait: 1.84
    stdout: |
      {"type":"turn.started"}
  - wait: 4.34
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"Waiting for the subagent."}}
  - wait: 0.46
    stdout: |
      {"type":"item.completed","item":{"id":"item_1","type":"agent_message","text":"{answer}"}}
  - wait: 1.72
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":1200,"cached_input_tokens":100,"cache_write_input_tokens":0,"output_tokens":30,"reasoning_output_tokens":10}}
  - wait: 0.84
    exit: 0
