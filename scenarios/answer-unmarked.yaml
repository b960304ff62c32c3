description: The model answers, and ignores the format that it was asked for.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{token}"
