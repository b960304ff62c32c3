description: codex gets SIGTERM after a first message, and exits 0 with no final event.
origin:
  recorded:
    codex: [0.157.1]
turns:
- steps:
  - say: I will start by reading the files.
  - crash: 0

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.157.1
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: 64dd8386
  - wait: 9.82
    stderr: |
      Reading additional input from stdin...
  - wait: 5.49
    stdout: |
      {"type":"thread.started","thread_id":"01a2df20-0100-7601-bf4e-0b0f782010fb"}
  - wait: 1.74
    stdout: |
      {"type":"turn.started"}
  - wait: 4.38
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"I will start by reading the files."}}
  - wait: 3.22
    exit: 0
