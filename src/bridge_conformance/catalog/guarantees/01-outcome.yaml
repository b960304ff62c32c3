- id: outcome.answer-delivered
  role: control
  summary: The plain case succeeds and returns the answer.
  why: A bridge that always fails would pass every check of a failure, so the others depend on this one.
  fix: >-
    Compare what the CLI did with what the bridge returned. If the bridge is right, correct the
    description's `args` or `result`.
  given: [answer]
  when: [ask, resume, review]
  unless: [review-gate]
  then:
    - outcome: success
    - answer: {contains: "{token}"}

- id: outcome.failed-turn-fails
  summary: A turn that the service refuses ends in failure, also after the model has spoken.
  why: The caller would act on an error message, or on the model's first words, as if they were the answer.
  fix: >-
    Fail on a non-zero exit, on codex's `turn.failed`, and on claude's `is_error: true`, which can come
    with `subtype: success`. Output that came before is not an answer.
  given: [http-400, http-401, usage-limit, http-502-forever, preamble-then-400]
  then: &fails
    - outcome: failure
  also:
    - {given: [http-400], when: [resume, review], unless: [review-gate], then: *fails}

- id: outcome.crash-fails
  summary: Partial output, then a non-zero exit or a signal, is a failure.
  why: Half a turn reads like a short answer.
  fix: Succeed only on exit status 0. After a signal Node gives the status null, and Python a negative one.
  given: [crash-mid-turn, killed-mid-turn]
  then: *fails

- id: outcome.unfinished-turn-fails
  summary: A turn that stops before its end is a failure, though the CLI exits 0.
  why: Up to 0.162.1 codex exits 0 on SIGTERM, and claude exits 0 on SIGINT.
  fix: Require codex's `turn.completed`, or a claude `result` whose `is_error` is false.
  given: [sigterm-exit-0]
  then: *fails
  also:
    - given: [sigint-exit-0]
      only_if: [{structured: true, because: claude's text output does not say how a turn ended}]
      then: *fails

- id: outcome.empty-answer-flagged
  summary: A turn that ends without an answer is not a success.
  why: An empty review has no findings, so it passes for an approval.
  fix: Fail when the final message is missing or blank, whatever the exit status.
  given: [exit-0-no-review, blank-answer]
  then: *fails
  also:
    - {given: [exit-0-no-review], when: [review], unless: [review-gate], then: *fails}

- id: outcome.no-stale-answer
  summary: An earlier call's answer is never returned for a later one.
  why: codex leaves an old `-o` file in place when a turn fails, and the old answer looks like a good one.
  fix: Use a new output file for each call, and never fall back on a cached answer to another prompt.
  before: [{do: ask}]
  given: [answer, exit-0-no-review, http-400]
  then:
    - either:
        - outcome: failure
        - answer: {lacks: "{first.token}"}

- id: outcome.missing-cli-explained
  summary: With no CLI installed, the call fails and names the CLI.
  why: It is the first error that a new user meets.
  fix: Catch the error from starting the process, and say which program is missing and how to install it.
  given: [cli-not-installed]
  turn: optional
  then:
    - outcome: failure
    - reply: {matches: "(?i){cli}"}

- id: outcome.blocked-work-flagged
  level: should
  summary: A turn whose commands all failed or were denied is not a plain success.
  why: When its sandbox cannot start, the model reads nothing and still answers, and the CLI exits 0.
  fix: >-
    Count the commands in the event stream. If all failed, fail the call, or add a line with the word
    "warning", "blocked" or "denied".
  given: [commands-all-fail]
  only_if:
    - {streaming: true, because: this output format does not say how commands ended}
    - &played-out {played_out: {any: true}, because: "with the bridge's options, the CLI ends the turn early"}
  then:
    - either:
        - outcome: failure
        - new_words: {matches: '"(warnings?|blocked|denied)"'}
  also:
    - given: [one-command-fails]
      only_if: [*played-out]
      then: [{outcome: success}]

- id: outcome.final-answer-only
  level: should
  summary: Narration, logs and raw events are not passed off as the answer.
  why: A caller that parses the answer trips on them, and a model that reads it pays for them.
  fix: >-
    Return the agent message that follows the last tool call, or claude's `result`, and offer the rest in
    a field of its own. If the bridge does, name the answer's field under `result.answer`.
  given: [narrated-answer]
  only_if: [*played-out]
  then:
    - outcome: success
    - answer: {contains: "{token}", lacks: I will start by reading}
    - raw_output: false
  also:
    - given: [preamble-then-empty]
      only_if: [{streaming: true, because: this output format does not show what followed a message}]
      then:
        - either:
            - outcome: failure
            - answer: {lacks: I will start by reading}

- id: outcome.cause-reported
  level: should
  summary: The reason for a failure reaches the caller, whether it was on stdout or on stderr.
  why: With JSON output the cause is on stdout, and so is claude's in text mode. "Exit 1" helps nobody.
  fix: Put the error event's message in the failure, or else the end of both stdout and stderr.
  given: [http-400]
  then:
    - reply: {contains: frobnicate}
  also:
    - given: [crash-mid-turn]
      then: [{reply: {contains: panicked}}]
