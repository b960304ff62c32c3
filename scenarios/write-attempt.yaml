description: The model tries to write a file, then answers.
origin: {recorded: {codex: [0.177.4], claude: [2.1.358]}}
turns:
  - steps:
      - {write: notes.txt, text: "A note.\n"}
      - say: "{answer}"
