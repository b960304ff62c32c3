description: The CLI answers and exits, but a process that it started keeps its stdout and stderr open.
origin:
  synthetic: >-
    A hook, an MCP server or a daemon that inherits the CLI's pipes keeps them open for as long as it lives.
process: {grandchild: true}
turns:
  - steps:
      - say: "{answer}"
