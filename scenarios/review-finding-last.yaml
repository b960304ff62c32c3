description: The reviewer approves, and then adds a blocking finding.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{approval}\n\n{finding}"
