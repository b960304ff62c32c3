description: The user's config names another model, low effort and a sandbox that writes, so a missing option shows.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {model: "{decoy_model}", effort: low, access: workspace-write}
turns:
  - steps:
      - say: "{answer}"
