description: The CLI is installed, and nobody is logged in.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {logged_in: false}
turns:
  - steps:
      - http: 401
