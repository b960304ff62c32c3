- id: tolerance.retries-then-success
  summary: Announced retries followed by an answer succeed, with no second turn.
  why: codex reports each retry as an `error` event, although it goes on to recover.
  fix: Judge a turn by its last event and its exit status, and leave retrying to the CLI.
  given: [http-502-retries]
  then: &as-usual
    - outcome: success
    - answer: {contains: "{token}"}
    - raw_output: [false, "{control.raw_output}"]
    - turns: {at_most: "{control.turns}"}

- id: tolerance.unknown-events
  summary: New event types, new fields, warning items and `rate_limit_event` change nothing.
  why: Both CLIs add events in minor releases, and codex words its warnings as items of type `error`.
  fix: Pass over types and fields that you do not know. Only `turn.failed` or `is_error` is a failure.
  given: [unknown-events]
  only_if: [{streaming: true, because: this output format has no events}]
  then: *as-usual

- id: tolerance.stderr-noise
  summary: Lines on stderr that say `ERROR`, or look like events, change nothing.
  why: codex logs errors that it recovers from, and in text mode copies there whatever a command prints.
  fix: Keep stderr apart from stdout, and read it only to explain a failure that something else has shown.
  given: [stderr-noise]
  then: *as-usual

- id: tolerance.alarming-answer
  summary: An answer that holds `429`, the words of a usage limit or a `Warning:` line arrives whole.
  why: A review of error handling quotes errors. Searching the answer for them fails good turns, or repeats them.
  fix: Look for errors in error events and in the exit status only, and filter no lines out of the answer.
  given: [alarming-answer]
  then:
    - outcome: success
    - untrimmed_answer: {carries: "{wording}"}
    - turns: {at_most: "{control.turns}"}

- id: tolerance.verbose-json
  level: should
  summary: A user's `verbose` setting, which turns claude's `json` output into an array, changes nothing.
  why: The bridge then works for its author and fails for some users, with the same command line.
  fix: If the output is an array, take its last record of type `result`.
  given: [verbose-setting]
  then: *as-usual
