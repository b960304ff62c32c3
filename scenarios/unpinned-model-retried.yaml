description: The user's config names another model. The first turn fails, and any further one is answered.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
config: {model: "{decoy_model}"}
turns:
  - steps:
      - http: 502
  - steps:
      - say: "{answer}"
