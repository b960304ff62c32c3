description: A sentence that negates the approving verdict wraps, so that a line starts with it.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - say: "The change drops error handling, so I cannot give\n{approve}\nuntil that is restored."
