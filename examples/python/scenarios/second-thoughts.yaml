description: The model answers, and in the next turn changes its mind.
turns:
  - steps: [{say: Use a list.}]
  - steps: [{say: Use a set.}]
