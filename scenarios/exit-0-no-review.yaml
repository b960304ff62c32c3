description: The model ends its turn without a word, and the CLI exits 0.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - empty: true
