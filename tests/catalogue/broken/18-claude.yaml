- fault: turns off claude's MCP servers and its permission checks
  fails:
    - claude.customisations-kept[answer/ask/claude]
    - claude.bypass-is-opt-in[answer/ask/claude]
  patch:
    claude.py: {'"--verbose", ': '"--verbose", "--strict-mcp-config", "--dangerously-skip-permissions", '}

- fault: drops the output and the status of claude's commands
  fails:
    - claude.passthrough[answer/mcp/list/claude]
    - claude.passthrough[answer/plugin/unknown-command/claude]
  patch:
    cli.py:
      "os.execvp(cli, [cli, parser.prog.split()[-1], *arguments])": >-
        process.subprocess.run([cli, parser.prog.split()[-1], *arguments], capture_output=True); return 0
