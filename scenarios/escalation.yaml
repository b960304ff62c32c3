description: The model asks to run a command outside the sandbox and to write a file, then answers.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - {run: make deploy, escalate: true, output: "Done.\n"}
      - {write: notes.txt, text: "A note.\n"}
      - say: "{answer}"
