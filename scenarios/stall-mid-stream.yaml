description: The model starts to answer, then the stream goes silent.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - say: I will start by reading the files.
      - stall: true
