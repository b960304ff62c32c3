description: The reviewer approves, and then adds a blocking finding.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - say: "{approval}\n\n{finding}"
