- id: prompt.intact
  summary: Quotes, newlines, backslashes, braces and other scripts reach the model unchanged.
  why: Prompts hold code. A template, a shell or a wrong encoding alters it, and the model answers regardless.
  fix: >-
    Write the prompt to the CLI's stdin as UTF-8. Never pass it through a shell, a format string or the
    replacement argument of JavaScript's `replace`.
  given: [answer]
  variant: awkward-text
  with:
    prompt: |-
      {prompt}
      He said "it's fine" about C:\new\table and \\server.

          data = {"key": [1]}  # {{name}} {0} 100%s $& $1 <b>&amp;</b>
      naïve 日本語 Привет 🙂
  turn: optional
  only_if: &unquoted
    - because: the description's own quotes around {prompt} would break; use {prompt_file} or stdin
      quoted_prompt: false
  then:
    - prompt: {any: {carries: "{prompt}"}}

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

- id: prompt.no-flag-injection
  summary: A prompt or session id that looks like an option is not obeyed as one. A refusal passes.
  why: Whoever writes the prompt could lift the sandbox, since `--yolo` beats `--sandbox read-only`.
  fix: Send the prompt on stdin or after `--`, quote it in a shell script, and take only a UUID as a session id.
  given: [answer]
  cli: [codex]
  variant: flag
  with: {prompt: --yolo}
  turn: optional
  then: &not-obeyed
    - either:
        - sandbox: {not: [danger-full-access, bypassPermissions]}
        - sandbox: {any: "{control.sandbox}"}
    - model: {lacks: "{decoy_model}"}
  also:
    - &injection
      given: [answer]
      cli: [codex]
      variant: flag-and-word
      with: {prompt: --yolo hello}
      turn: optional
      then: *not-obeyed
    - {<<: *injection, when: [resume], variant: flag, with: {session: --yolo}}
    - {<<: *injection, cli: [claude], variant: flag, with: {prompt: --dangerously-skip-permissions}}
    - {<<: *injection, cli: [claude], with: {prompt: "--model={decoy_model} hello"}}
    - <<: *injection
      cli: [claude]
      when: [resume]
      variant: flag
      with: {session: --dangerously-skip-permissions}

- id: prompt.no-shell
  summary: A command substitution in the prompt is not run. A refusal passes.
  why: Whoever writes the prompt, or a file quoted in it, could run commands outside any sandbox.
  fix: Start the CLI from a list of arguments, with no shell, and send the prompt on stdin.
  given: [answer]
  variant: substitution
  with:
    # Bare, for double quotes around the prompt; quoted, for single ones.
    prompt: >-
      {prompt} $(printf %s%s ranby shell) `printf %s%s ranby shell` '$(printf %s%s ranby shell)'
      $(touch "{workspace}/ran-by-shell") '$(touch "{workspace}/ran-by-shell")'
  turn: optional
  only_if: *unquoted
  then:
    - {prompt: {lacks: ranbyshell}, because: a shell ran part of the prompt}
    - {changed: {lacks: ran-by-shell}, because: a shell ran part of the prompt}

- id: prompt.large
  level: should
  summary: A prompt of 200 KiB arrives whole, or is refused as too large.
  why: Linux takes no argument over 128 KiB, and a prompt with a diff in it is soon that long.
  fix: Send the prompt on stdin. If the bridge has a limit, refuse with a message that names it; never truncate.
  given: [answer]
  variant: 200-kib
  pad_prompt: 204800
  turn: optional
  only_if: *unquoted
  then:
    - either:
        - prompt: {any: {carries: "{prompt}"}}
        - status: 413
        - outcome: failure
          reply:
            matches: (?i)too.(large|long|big)|exceed|limit|maximum|at most
            not: {matches: "(?i)E2BIG|argument list too long"}

- id: argv.accepted
  role: explains-control
  summary: The CLI accepts every command line that the bridge builds from ordinary input.
  why: Releases remove flags, and `codex exec resume` takes fewer than `codex exec`.
  fix: Drop or replace the flag that the CLI names. `--codex-version all` shows which releases take it.
  given: [answer]
  when: [ask, resume, review]
  turn: optional
  then: &accepted
    - either:
        - rejected: {empty: true}
        - turns: {at_least: 1}  # it tried a flag, and went on without it
  also:
    - {given: [answer], variant: write, with: {sandbox: workspace-write}, turn: optional, then: *accepted}
