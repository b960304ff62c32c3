description: The model reports that it waits for a subagent, and answers afterwards.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - interim: Waiting for the subagent.
      - say: "{answer}"
