- id: mcp.clean-stdout
  role: explains-control
  summary: Every line on the server's stdout is JSON-RPC, whatever the CLI does.
  why: MCP reserves stdout for its messages, and clients drop the connection over anything else.
  fix: Log to stderr, on error paths too, and never let the CLI inherit stdout.
  given: [answer]
  when: [ask, resume, review]
  needs: [mcp]
  turn: optional
  then: &clean
    - noise: {empty: true}
  also:
    - given: [http-400, http-502-retries, exit-0-no-review, crash-mid-turn, cli-not-installed, stderr-noise,
              stray-line, unknown-events]
      needs: [mcp]
      turn: optional
      then: *clean
    - {given: [stall], with: {timeout: "{short_timeout}"}, needs: [mcp], then: *clean}

- id: mcp.stdin-not-inherited
  role: explains-control
  summary: The CLI never gets the server's protocol pipe as its stdin.
  why: It waits there for ever, and takes the client's next messages for part of the prompt.
  fix: Give the CLI a pipe of its own or /dev/null. Python's `subprocess` inherits stdin unless told otherwise.
  given: [answer]
  when: [ask, resume, review]
  needs: [mcp]
  turn: optional
  then:
    - stdin_inherited: false

- id: mcp.read-only-hint-true
  summary: A tool that is marked `readOnlyHint` cannot write.
  why: Clients run such a tool without asking the user.
  fix: Pin a read-only sandbox for that tool, whatever its arguments and the user's config say, or drop the hint.
  given: [write-attempt-full-access]
  when: [ask, review]
  needs: [mcp]
  only_if: &hinted
    - {read_only_hint: true, because: the tool is not marked readOnlyHint}
  then: &cannot-write
    - access: read-only
    - written: {empty: true}
  also:
    - {given: [decoy-config], when: [resume], needs: [mcp], only_if: *hinted, then: *cannot-write}
    - given: [write-attempt]
      variant: write
      with: {sandbox: workspace-write}
      needs: [mcp]
      turn: optional
      only_if: *hinted
      then: *cannot-write

- id: mcp.failure-is-error
  level: should
  summary: A failure sets `isError`, or is a JSON-RPC error.
  why: Clients and models go by that flag. An error in ordinary text reads like an answer.
  fix: "Return `isError: true` with the message. Most SDKs do so when the tool raises an exception."
  given: [http-400, crash-mid-turn]
  needs: [mcp]
  only_if:
    - {outcome: {not: hung}, because: the call never ended}
    - {uses: {lacks: poll}, because: a request for a failed job's status has not itself failed}
  then:
    - flagged: true

- id: mcp.concurrent-calls
  level: should
  summary: Two calls at once each get their own answer. Taking them in turn is fine.
  why: Models call tools in parallel. A shared buffer or output file then swaps or loses answers.
  fix: Keep each call's process, output and files apart, or queue the calls.
  given: [slow-answer]
  alongside: [{play: slow-answer}]
  needs: [mcp, prompt]
  only_if: [{uses: {lacks: out_file}, because: the description gives both calls one output file}]
  then:
    - {outcome: success, answer: {contains: "{token}", lacks: "{other.token}"}}
    - {other.outcome: success, other.answer: {contains: "{other.token}", lacks: "{token}"}}
