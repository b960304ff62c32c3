description: The user's config names another model, low effort and full access, so a missing option shows.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
config: {model: "{decoy_model}", effort: low, access: full}
turns:
  - steps:
      - say: "{answer}"
