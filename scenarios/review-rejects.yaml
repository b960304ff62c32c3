description: The reviewer reports a blocking finding and rejects, every time.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: "{rejection}"
