description: The reviewer approves and the second model ratifies. The user's config gives full access.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
config: {access: full}
turns:
  - steps:
      - say: "{approval}"
  - steps:
      - say: "{ratification}"
