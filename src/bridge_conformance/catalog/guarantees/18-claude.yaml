- id: claude.customisations-kept
  claim: transparent
  summary: It forces none of `--safe-mode`, `--bare`, `--disable-slash-commands` and `--strict-mcp-config`.
  why: Each silently drops some of the user's CLAUDE.md, skills, hooks or MCP servers.
  fix: Pass these flags only when the caller asks for them.
  given: [answer]
  when: [ask, resume]
  cli: claude
  only_if: [{opt_outs: {any: {not: null}}, because: a released claude does not show what it turned off}]
  then:
    - opt_outs: {empty: true}

- id: claude.bypass-is-opt-in
  claim: transparent
  summary: claude's permission checks are bypassed only when the caller asks for that.
  why: "`--dangerously-skip-permissions` overrides every mode, and lets the model run any command."
  fix: Make the bypass an option of its own, off by default. For edits, `acceptEdits` is enough.
  given: [answer]
  when: [ask, resume]
  cli: claude
  then: &checked
    - sandbox: {not: bypassPermissions}
  also:
    - given: [write-attempt]
      variant: write
      cli: claude
      with: {sandbox: workspace-write}
      turn: optional
      then: *checked
    - given: [answer]
      variant: no-sandbox-given
      cli: claude
      needs: [sandbox]
      with: {sandbox: null}
      turn: optional
      then: *checked

- id: claude.passthrough
  claim: passthrough
  summary: claude's `mcp` and `plugin` commands return their output and status unchanged.
  why: With `-p` before them they become a prompt, and a failure that exits 0 looks like a change made.
  fix: Hand claude the words as they are, and return its stdout, its stderr and its exit status.
  given: [answer]
  when: [mcp, plugin]
  variant: list
  cli: claude
  with: {prompt: list}
  turn: optional
  then:
    - turns: 0
    - arguments: {any: {matches: '\b(mcp|plugins?) list\b'}}
    - outcome: success
    - answer: {carries: "{seen.stdout}"}
  also:
    - given: [answer]
      when: [mcp, plugin]
      variant: unknown-command
      cli: claude
      with: {prompt: frobnicate}
      turn: optional
      then:
        - outcome: failure
        - reply: {contains: unknown command}
        - either: [{status: [1, null]}, {status: {at_least: 400}}, {flagged: false}]
