# Known failures. Updates keep each `reason`, but no comments.
format: 1
known:
- id: liveness.lingering-cli[grandchild-holds-pipes/ask/codex]
  bridge: ask-codex
  cli_version: 0.177.4
  reason: It reads the output only once the pipes have closed.
- id: liveness.lingering-cli[lingering-cli/ask/codex]
  bridge: ask-codex
  cli_version: 0.177.4
  reason: It reads the output only once the pipes have closed.
- id: outcome.blocked-work-flagged[commands-all-fail/ask/codex]
  bridge: ask-codex
  cli_version: 0.177.4
  reason: It does not look at the commands that codex ran.
- id: outcome.final-answer-only[preamble-then-empty/ask/codex]
  bridge: ask-codex
  cli_version: 0.177.4
  reason: It takes the last message, even if commands came after it.
- id: session.unknown-id-fails[answer/resume/unknown-name/codex]
  bridge: ask-codex
  cli_version: 0.177.4
  reason: It does not compare the thread that it got with the one that it asked for.
