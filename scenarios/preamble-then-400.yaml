description: The model says what it will do and runs a command, then the service refuses the next request.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - say: I will start by reading the files.
      - {run: ls, output: "README.md\ncalc.py\n"}
      - {http: 400, message: "Unsupported parameter: frobnicate."}
