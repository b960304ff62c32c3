description: codex gets SIGTERM after a first message, and exits 0 with no final event.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1]}}
cli: codex
until: {codex: 0.162.1}
turns:
  - steps:
      - say: I will start by reading the files.
      - signal: SIGTERM
