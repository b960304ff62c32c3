description: The reviewer approves, and the second model says nothing.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{approval}"
  - steps:
      - empty: true
