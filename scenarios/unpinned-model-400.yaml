description: The user's config names a model that the service rejects with a 400. Any other model answers.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {model: "{decoy_model}"}
turns:
  - steps:
      - if_model: "{decoy_model}"
        http: 400
        message: The '{decoy_model}' model is not supported with this account.
      - say: "{answer}"
