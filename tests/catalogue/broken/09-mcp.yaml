- fault: logs a failure to stdout, and does not flag it
  fails: ["mcp.clean-stdout[http-400/ask/codex]", "mcp.failure-is-error[http-400/ask/codex]"]
  bridge: server
  patch:
    server.py: {'{error}", True': '{error}", bool(print(error, flush=True))'}

- fault: gives codex its own stdin
  fails: ["mcp.stdin-not-inherited[answer/ask/codex]", "liveness.stdin-closed[answer/ask/codex]"]
  bridge: server
  breaks_control: true
  patch:
    server.py: {'"-"]': "prompt]", 'input="\n\n".join(history).encode(), ': ""}

- fault: leaves the sandbox of a read-only tool to the user's config
  fails: ["mcp.read-only-hint-true[write-attempt-full-access/ask/codex]"]
  bridge: server
  patch:
    server.py: {'"--sandbox=read-only", ': ""}

- fault: keeps the latest request in a global
  fails: ["mcp.concurrent-calls[slow-answer/ask/codex]"]
  bridge: server
  patch:
    server.py: {"    reply(request, {\"content\"": "    reply(globals()['request'], {\"content\""}
