description: The user's config names another model, and the service accepts it without a word.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
config: {model: "{decoy_model}"}
turns:
  - steps:
      - say: "{answer}"
