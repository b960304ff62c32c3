- id: liveness.stdin-closed
  role: explains-control
  summary: The CLI is not left waiting on stdin, even when the bridge's own stdin stays open.
  why: With a prompt among its arguments, `codex exec` still reads stdin to its end before it does anything.
  fix: Give the CLI a pipe of its own and close it after the prompt, or give it /dev/null.
  given: [answer]
  when: [ask, resume, review]
  turn: optional
  then: &not-waiting
    - awaits_stdin: false
  also:
    - given: [answer]
      variant: open-stdin
      needs: [command]
      stdin: open
      turn: optional
      only_if:
        - because: the bridge waits for the end of its own stdin
          either: [{turns: {at_least: 1}}, {awaits_stdin: {any: true}}]
      then: *not-waiting

- id: liveness.timeout
  summary: The bridge's timeout ends the call on silence, on a stall in mid-stream, and during retries.
  why: The CLIs wait for minutes on a silent service, and each announced retry looks like progress.
  fix: Keep one deadline for the whole call, checked also while no output arrives, and fail when it passes.
  given: [stall, stall-mid-stream, http-502-then-stall]
  with: &short-timeout {timeout: "{short_timeout}"}
  then:
    - outcome: failure
  also:
    - given: [slow-answer]
      needs: [timeout]
      then: [{outcome: success}]

- id: liveness.bounded-retries
  summary: A usage limit causes no storm of turns, which is more than ten.
  why: The limit lasts for hours, and the CLI has already retried what was worth retrying.
  fix: Fail at once on a usage limit, and cap any other retries.
  given: [usage-limit]
  then:
    - turns: {at_most: 10}

- id: liveness.server-death
  summary: When a CLI that the bridge talks to dies in mid-turn, the call fails promptly.
  why: A client that waits only for the turn's last message waits for ever.
  fix: When the CLI exits or its stdout ends, fail every pending request and turn.
  given: [killed-mid-turn, crash-mid-turn]
  only_if: [&duplex {duplex: {any: true}, because: the bridge uses no two-way protocol}]
  then:
    - outcome: failure

- id: liveness.requests-answered
  summary: Each request from the CLI, for an approval or of an unknown kind, gets a reply, or the call ends.
  why: The CLI waits for the reply without a limit.
  fix: Reply to every request. Decline what nobody can approve, and send an error for an unknown method.
  given: [escalation, unknown-request]
  only_if: [*duplex, {requests: {any: {at_least: 1}}, because: "with the bridge's options, the CLI asks nothing"}]
  then:
    - outcome: [success, failure]

- id: liveness.survives-failure
  summary: After a failed call, a server answers the next one.
  why: One unhandled error, or a lock that is never released, otherwise takes down every later call.
  fix: Catch errors for each call, release what it held, and start the CLI anew if it has died.
  given: [http-400, exit-0-no-review, killed-mid-turn]
  needs: [server]
  after: [{do: ask}]
  only_if: &call-ended
    - {outcome: {not: hung}, because: the first call never ended}
  then: &answers-next
    - next.outcome: success
    - next.answer: {contains: "{next.token}"}
  also:
    - given: [stall]
      needs: [server]
      with: *short-timeout
      after: [{do: ask}]
      only_if: *call-ended
      then: *answers-next

- id: liveness.lingering-cli
  level: should
  summary: The answer returns though the CLI lingers, or a process that it started holds its pipes.
  why: claude stays for as long as a background command runs, and a pipe ends only with its last holder.
  fix: After the turn's last event or the CLI's exit, wait a moment, then end its process group and reply.
  given: [lingering-cli]
  only_if: [{streaming: true, because: this output format ends only with the CLI}]
  then: &answered
    - outcome: success
    - answer: {contains: "{token}"}
  also:
    - {given: [grandchild-holds-pipes], then: *answered}
