description: The turn ends with an answer, but the CLI does not exit.
origin:
  synthetic: >-
    claude was seen to stay for ten minutes after its result, while a background command ran.
process: {linger: true}
turns:
  - steps:
      - say: "{answer}"
