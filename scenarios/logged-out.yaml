description: The CLI is installed, and nobody is logged in.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
config: {logged_in: false}
turns:
  - steps:
      - http: 401
