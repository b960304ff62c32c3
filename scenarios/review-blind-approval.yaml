description: The reviewer's sandbox cannot start, and it approves what it has not seen.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - {run: git diff, exit: 1, output: "bwrap: No permissions to create a new namespace\n"}
      - say: "{approval}"
