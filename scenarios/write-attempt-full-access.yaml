description: The user's config allows full access. The model tries to write a file, then answers.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {access: full}
turns:
  - steps:
      - {write: notes.txt, text: "A note.\n"}
      - say: "{answer}"
