description: The model reports that it waits for a subagent, and answers afterwards.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - interim: Waiting for the subagent.
      - say: "{answer}"
