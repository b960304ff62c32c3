description: The reviewer reports a blocking finding, and yet approves.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{contradiction}"
