description: The user's config names another model. The first turn fails, and any further one is answered.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {model: "{decoy_model}"}
turns:
  - steps:
      - http: 502
  - steps:
      - say: "{answer}"
