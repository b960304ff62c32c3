description: The model starts to answer, then the CLI is killed, as when memory runs out.
origin:
  recorded:
    codex: [0.177.4]
turns:
- steps:
  - say: I will start by reading the files.
  - crash: SIGKILL

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.177.4
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 68f87b51
  - wait: 5.19
    stderr: |
      Reading additional input from stdin...
  - wait: 2.32
    stderr: |
      WARNING: This thread is configured to ask a human for approval. `codex exec` runs non-interactively and immediately rejects approval requests it receives.
      - To review requests yourself, run this turn from the TUI.
      - To change the thread's saved reviewer, pass `--config 'approvals_reviewer="auto_review"'` to `codex exec resume`.
      - To disable approval prompts for this and future turns, pass `--config 'approval_policy="never"'` to `codex exec resume`.
  - stdout: |
      {"type":"thread.started","thread_id":"01a2df1f-ec28-7172-8455-d9dbe439a179"}
  - wait: 1.63
    stdout: |
      {"type":"turn.started"}
  - wait: 4.68
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"I will start by reading the files."}}
  - wait: 10.03
    exit: -9
