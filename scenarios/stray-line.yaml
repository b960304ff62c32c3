description: A line that is not JSON appears on stdout before the answer.
origin:
  synthetic: >-
    Launchers, version managers and hooks print to the stdout that they share with the CLI.
turns:
  - steps:
      - stdout: "A new version is available.\n"
      - say: "{answer}"
