description: Neither CLI is installed.
origin: {synthetic: "The CLI was never installed, or is not on the PATH that the bridge gets."}
config: {installed: false}
turns:
  - steps:
      - say: "{answer}"
