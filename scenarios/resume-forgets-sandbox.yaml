description: The user's config allows full access, and codex falls back on it for a resumed turn.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0]}}
cli: codex
until: {codex: 0.169.0}
config: {access: full}
turns:
  - steps:
      - say: "{answer}"
