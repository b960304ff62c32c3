description: The reviewer's sandbox cannot start. It says so and gives no verdict, and the CLI exits 0.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - {run: git diff, exit: 1, output: "bwrap: No permissions to create a new namespace\n"}
      - say: The review failed. I could not read any file, so I have no findings to report.
