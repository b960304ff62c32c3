description: claude gets SIGINT after a first message, and exits 0 with an aborted result.
origin: {recorded: {claude: [2.1.283, 2.1.358]}}
cli: claude
turns:
  - steps:
      - say: I will start by reading the files.
      - signal: SIGINT
