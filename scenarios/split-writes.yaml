description: The CLI's output arrives in pieces that end inside a character, or on a space.
origin:
  synthetic: >-
    A pipe keeps no boundaries: a reader that falls behind gets at most 64 KiB at a time, cut anywhere.
wording: "{token} naïve 日本語 🙂 two words"
process: {split_characters: true, split_after: ["two "]}
turns:
  - steps:
      - say: "{answer}"
