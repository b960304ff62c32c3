description: The model takes two seconds to answer.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - wait: 2
      - say: "{answer}"
