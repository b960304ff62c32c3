description: The CLI writes 1 MiB to stderr before the answer.
origin:
  synthetic: >-
    In text mode codex copies all reasoning and command output to stderr, and RUST_LOG adds more.
turns:
  - steps:
      - {stderr: "DEBUG one more line of logging.\n", repeat: 32768}
      - say: "{answer}"
