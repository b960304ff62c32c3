description: The reviewer approves, and the service rejects the second model.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - say: "{approval}"
  - steps:
      - {http: 400, message: The requested model is not supported with this account.}
