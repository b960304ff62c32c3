description: The whole review is codex's notice that it was interrupted.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: Review was interrupted. Please re-run /review and wait for it to complete.
