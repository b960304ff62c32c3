- id: tolerance.retries-then-success
  summary: Announced retries followed by an answer succeed, with no second turn.
  why: codex reports each retry as an `error` event, although it goes on to recover.
  fix: Judge a turn by its last event and its exit status, and leave retrying to the CLI.
  given: [http-502-retries]
  then:
    - outcome: success
    - answer: {contains: "{token}"}
    - turns: {at_most: "{control.turns}"}
