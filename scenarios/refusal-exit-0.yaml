description: The CLI refuses to run, and yet exits 0.
origin:
  synthetic: >-
    Authors of bridges report it. Every release that we ran exits 1 or 2 when it refuses, but a pipe or a
    wrapper script hides that status.
cli: codex
turns:
  - steps:
      - stderr: "Not inside a trusted directory and --skip-git-repo-check was not specified.\n"
      - crash: 0
