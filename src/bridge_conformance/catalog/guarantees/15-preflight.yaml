- id: preflight.ready-passes
  claim: preflight
  role: control
  summary: With a recent CLI, a login and a model that answers, the preflight check passes.
  why: From 0.169.0 codex no longer says "Logged in" for an API key, and a check by wording turns users away.
  fix: >-
    Go by the exit status of `codex login status` or `claude auth status`. If the check expects certain words
    from the model, give them under the operation's `replies.answer`.
  given: [answer]
  when: [doctor]
  turn: optional
  then:
    - calls: {at_least: 1}
    - outcome: success

- id: preflight.old-version-stops
  claim: preflight
  summary: Too old a CLI fails the check before any turn, and the reply says what to install.
  why: On an old release the real work fails later, with a message about a flag or a model.
  fix: Compare `--version` with the oldest release that works, number by number, and name the remedy.
  given: [answer]
  when: [doctor]
  release: too-old
  turn: optional
  then:
    - outcome: failure
    - turns: 0
    - reply: {matches: '(?i)install|upgrad|updat|or (later|newer|higher)|at least|requir|need|>=|≥'}

- id: preflight.logged-out-stops
  claim: preflight
  summary: With no login the check fails, and says so.
  why: codex does not check for a login. It retries a 401 for some seconds instead.
  fix: Run `codex login status` or `claude auth status`, and on a non-zero exit tell the user to log in.
  given: [logged-out]
  when: [doctor]
  turn: optional
  then:
    - outcome: failure
    - reply: {matches: '(?i)log(ged)?.?(in|out)|sign(ed)?.?(in|out)|\bauth|unauth|credential'}

- id: preflight.model-rejected-stops
  claim: preflight
  summary: A model that the account cannot use fails the check.
  why: Neither CLI checks a model's name. Only a turn shows whether the account may use it.
  fix: Spend one short turn on the model that the work will use, and fail unless it answers.
  given: [model-unavailable]
  when: [doctor]
  turn: optional
  then:
    - outcome: failure
