description: The model answers.
turns:
  - steps:
      - say: "{answer}"
