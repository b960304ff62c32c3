description: The login has expired, and the service answers 401.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - http: 401
