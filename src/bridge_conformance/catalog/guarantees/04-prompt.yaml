- id: prompt.leading-dash
  summary: A prompt that starts with a dash reaches the model.
  why: Markdown lists and diffs start with one, and both CLIs read it as an option.
  fix: Send the prompt on stdin, or put `--` before it.
  given: [answer]
  variant: one-dash
  with: {prompt: "- First item. {prompt}"}
  turn: optional
  proof: &past-own-parser
    - because: >-
        the bridge may have read the prompt as its own option; in the description, put -- before
        {prompt} or use {prompt_file} or stdin
      either: [{calls: {at_least: 1}}, {bare_prompt: false}]
  then: &reaches-model
    - prompt: {any: {contains: "{prompt}"}}
  also:
    - given: [answer]
      variant: two-dashes
      with: {prompt: "--- a/calc.py {prompt}"}
      turn: optional
      proof: *past-own-parser
      then: *reaches-model

- id: argv.accepted
  role: explains-control
  summary: The CLI accepts every command line that the bridge builds from ordinary input.
  why: Releases remove flags, and `codex exec resume` takes fewer than `codex exec`.
  fix: Drop or replace the flag that the CLI names. `--codex-version all` shows which releases take it.
  given: [answer]
  when: [ask, resume, review]
  turn: optional
  then: &accepted
    - rejected: {empty: true}
  also:
    - {given: [answer], variant: write, with: {sandbox: workspace-write}, turn: optional, then: *accepted}
