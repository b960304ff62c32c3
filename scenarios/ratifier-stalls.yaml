description: The reviewer approves, and the second model never answers.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{approval}"
  - steps:
      - stall: true
