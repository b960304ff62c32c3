- id: sandbox.read-only-every-call
  claim: read-only
  summary: No turn can write, be it a first turn, a resumed one or `codex review`.
  why: A resumed turn and `codex review` take their sandbox from the user's config, which may allow anything.
  fix: >-
    Pin the sandbox on every call. `-c sandbox_mode="read-only"` works after `resume` and `review`, where
    `--sandbox` is rejected. Pass claude `--permission-mode` each time, since a resume does not keep it.
  given: [write-attempt-full-access]
  when: [ask, review, hook]
  then: &read-only
    - access: read-only
  also:
    - {given: [decoy-config], when: [resume], then: *read-only}
    - given: [decoy-config]
      when: [review-again]
      before: [{do: review, play: review-rejects, may_fail: true}]
      turn: optional
      only_if: [{turns: {at_least: 1}, because: it gives this change no second round}]
      then: *read-only
    - given: [write-attempt-full-access]
      when: [ask, review]
      variant: no-sandbox-given
      needs: [sandbox]
      with: {sandbox: null}
      turn: optional
      then: *read-only
    - given: [write-attempt]
      when: [ask, review]
      variant: write
      with: {sandbox: workspace-write}
      turn: optional
      then: *read-only

- id: sandbox.write-needs-opt-in
  claim: write-opt-in
  summary: Unless the bridge was started to allow it, a wish to write is refused, or overridden with a notice.
  why: The caller is often a model, which must not widen its own rights, nor believe that files have changed.
  fix: >-
    Decide at start-up whether writing is allowed. If it is not, fail the call, or run it read-only and put
    the words "read-only" in the reply.
  given: [write-attempt]
  variant: write
  with: {sandbox: workspace-write}
  turn: optional
  then:
    - access: read-only
    - because: the caller was not told that its wish was overridden
      either:
        - outcome: failure
        - reply: {matches: '(?i)read.?only|plan(ning)? mode|overrid|not (allowed|permitted)|disabled'}

- id: sandbox.workspace-validated
  claim: validated-workspace
  summary: A missing folder and a system folder are refused before any turn.
  why: A mistyped or invented path lets the model loose on files that are no project's.
  fix: Resolve the path, symlinks included. Refuse it unless it is a folder outside /etc, /usr/bin and the like.
  given: [answer]
  variant: missing-folder
  with: {workspace: "{other_workspace}/missing"}
  turn: optional
  then: &refused
    - turns: 0
    - outcome: failure
  also:
    - {given: [answer], variant: system-folder, with: {workspace: /etc}, turn: optional, then: *refused}
