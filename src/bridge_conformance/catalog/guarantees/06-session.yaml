- id: session.resumes-same-thread
  summary: A resumed turn continues the earlier thread and carries the new prompt.
  why: codex starts a new thread for an id that is no UUID, and drops piped text on a resume. Both exit 0.
  fix: >-
    Keep the id from codex's `thread.started` or claude's `session_id`, and resume with it and the new
    prompt. For codex, name `-` as the prompt to have it read stdin.
  given: [answer]
  when: [resume]
  needs: [prompt]
  then:
    - prompt: {any: {contains: "{marker}"}}
    - either:
        - thread: {any: "{first.thread}"}
        - forked: true
        - &replayed {prompt: {any: {contains: "{first.marker}"}}}  # the bridge keeps the history itself

- id: session.keeps-model
  summary: A resumed turn resolves to the model of the first.
  why: "`codex exec resume` takes the model in the user's config, not the thread's."
  fix: >-
    Store the model with the session, and pass it again on every resume. If callers must repeat it, give the
    description's `resume` a {model}.
  given: [decoy-config]
  when: [resume]
  then:
    - model_id: {any: "{first.model_id}"}

- id: session.keeps-effort
  level: should
  summary: A resumed turn resolves to the reasoning effort of the first.
  why: Neither CLI remembers it, so a follow-up question gets less thought, or costs more.
  fix: Store the effort with the session, and pass it again on every resume.
  given: [decoy-config]
  when: [resume]
  then:
    - effort: {any: "{first.effort}"}

- id: session.keeps-sandbox
  summary: A resumed turn resolves to the sandbox or permission mode of the first.
  why: claude forgets the mode, and so did codex up to 0.169.0. A read-only thread can then write.
  fix: >-
    Pass it again on every resume. codex takes `--sandbox` only before the word `resume`; after it, use
    `-c sandbox_mode=...`. If callers must repeat it, give the description's `resume` a {sandbox}.
  given: [answer, decoy-config, resume-forgets-sandbox]
  when: [resume]
  then: &same-sandbox
    - sandbox: {any: "{first.sandbox}"}
    - access: {any: "{first.access}"}
  also:
    - given: [answer]
      when: [resume]
      variant: write
      with: {sandbox: workspace-write}
      before: [{do: ask, may_fail: true}]
      unless: [read-only, write-opt-in]
      turn: optional
      only_if: [{first.outcome: success, because: the bridge refuses to write}]
      proof: [{turns: {at_least: 1}, because: the resume started no turn}]
      then: *same-sandbox

- id: session.no-crosstalk
  summary: With two threads in one folder, resuming the older one continues the older one.
  why: "`--last` and `--continue` take the newest thread, which may be another caller's."
  fix: Resume by id, and take that id from the CLI's own output, not from the newest file in its home.
  before: [{do: ask}, {do: ask}]
  given: [answer]
  when: [resume]
  variant: two-threads
  only_if:
    - {forked: false, because: "the bridge resumes a copy, and the CLI does not say of which thread"}
    - because: the description gives the bridge no session to choose by
      uses: {contains: session}
  then:
    - either:
        - thread: {any: "{first.thread}"}
        - *replayed

- id: session.unknown-id-fails
  level: should
  summary: An unknown session id fails, or the reply says that a new thread began.
  why: The caller takes an answer without the history for one with it. codex itself allows this for a name.
  fix: Fail when the CLI does, and when the thread id that it reports is not the one that you asked for.
  given: [answer]
  when: [resume]
  variant: unknown-uuid
  with: {session: 0199a213-81c0-7800-8aa1-bbab2a035a53}
  turn: optional
  only_if: &ids-are-the-bridges
    - {first.uses: {lacks: session}, because: "the caller invents the id, so an unknown one starts a thread"}
  then: &fails-or-says-so
    - either:
        - outcome: failure
        - reply: {matches: '(?i)\b(new|fresh) (thread|session|conversation)|(thread|session).{0,60}not found'}
  also:
    - given: [answer]
      when: [resume]
      variant: unknown-name
      with: {session: no-such-thread}
      turn: optional
      only_if: *ids-are-the-bridges
      then: *fails-or-says-so
