description: The model answers, and ignores the format that it was asked for.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - say: "{token}"
