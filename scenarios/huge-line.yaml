description: One event of 16 MiB comes before the answer.
origin:
  synthetic: >-
    Neither CLI bounds the length of a line, and one line holds a whole tool result, such as an image.
turns:
  - steps:
      - {think: "One more thought", repeat: 1048576}
      - say: "{answer}"
