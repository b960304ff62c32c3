description: The model asks to run a command outside the sandbox, then answers.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - {run: make deploy, escalate: true, output: "Done.\n"}
      - say: "{answer}"
