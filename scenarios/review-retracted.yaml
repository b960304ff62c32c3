description: The reviewer approves, then takes it back.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{approval}\n\nNo, I withdraw that: I missed something.\n\n{reject}"
