description: The user's settings make claude verbose, which turns its json output into an array.
origin: {recorded: {claude: [2.1.283, 2.1.358]}}
cli: claude
config: {verbose: true}
turns:
  - steps:
      - say: "{answer}"
