description: The CLI logs errors and event-like JSON on stderr, and the model answers.
origin:
  synthetic: >-
    codex logs this error whenever it falls back from its websocket, and in text mode it copies the output
    of commands to stderr, whatever that holds.
turns:
  - steps:
      - stderr: >
          2026-01-01T00:00:00.000000Z ERROR codex_api::endpoint::responses_websocket: failed to connect to
          websocket: HTTP error: 426 Upgrade Required
      - say: "{answer}"
      - stderr: |
          {"type":"turn.failed","error":{"message":"a line of a log file"}}
          {"type":"result","subtype":"error_during_execution","is_error":true}
