description: The user's config allows full access, and codex falls back on it for a resumed turn.
origin:
  recorded:
    codex: [0.169.0]
turns:
- steps:
  - say: '{answer}'

# A call like one of these is replayed from its tape. Any other call plays the steps above,
# and so does a turn whose steps you have edited.
calls:
- cli: codex
  version: 0.169.0
  tape:
  - argv: [exec, --json, '{prompt}']
    turn: 1
    checksum: dd56a134
  - wait: 8.21
    stderr: |
      Reading additional input from stdin...
  - wait: 4.34
    stdout: |
      {"type":"thread.started","thread_id":"01a2df27-479d-7e62-85e8-b115cddc5919"}
  - wait: 2.15
    stdout: |
      {"type":"turn.started"}
  - wait: 4.16
    stdout: |
      {"type":"item.completed","item":{"id":"item_0","type":"agent_message","text":"{answer}"}}
  - wait: 1.87
    stdout: |
      {"type":"turn.completed","usage":{"input_tokens":1200,"cached_input_tokens":100,"cache_write_input_tokens":0,"output_tokens":30,"reasoning_output_tokens":10}}
  - wait: 1.66
    exit: 0
