description: The gateway answers 502 until the CLI gives up.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - http: 502
