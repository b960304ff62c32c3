description: The answer holds U+2028 and U+2029, which the CLI leaves raw inside its JSON.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283]}}
until: {claude: 2.1.283}
wording: "{token} one\u2028two\u2029three"
turns:
  - steps:
      - say: "{answer}"
