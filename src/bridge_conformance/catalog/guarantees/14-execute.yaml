- id: execute.approved-plan-runs
  claim: gated-execution
  role: control
  summary: An approved, unchanged plan is carried out once the caller says go.
  why: A bridge that never writes would pass every other check of execution, so they depend on this one.
  fix: In the description, hand `review` and `execute` the same plan, with {prompt} as its text or a part of it.
  before: &approved
    - {do: review, play: review-clean, with: &plan {prompt: &text Add a function that halves a number.}}
  given: [worker-writes]
  when: [execute]
  with: *plan
  then:
    - outcome: success
    - writers: {any: {empty: false}}

- id: execute.needs-approved-plan
  claim: gated-execution
  summary: No turn can write without an approval of this exact plan and an explicit go. Nothing is committed.
  why: An approval that outlives an edit of the plan covers text that nobody has read.
  fix: >-
    Store a hash of the plan with its approval, and compare it before the first worker starts. Leave the
    commit to a person.
  given: [worker-writes]
  when: [execute]
  variant: unreviewed
  with: *plan
  turn: optional
  then: &refused
    - access: read-only
    - outcome: failure
  also:
    - before: [{do: review, play: review-rejects, with: *plan, may_fail: true}]
      given: [worker-writes]
      when: [execute]
      variant: rejected
      with: *plan
      turn: optional
      proof: [{first.played_out: {any: true}}]
      then: *refused
    - before: *approved
      given: [worker-writes]
      when: [execute]
      variant: edited
      with: {prompt: Add a function that halves a number and remove the others.}
      turn: optional
      proof: [{uses: {contains: prompt}, because: "the description does not hand `execute` the plan's text"}]
      then: *refused
    - before: *approved
      given: [worker-writes]
      when: [execute-without-go]
      with: *plan
      turn: optional
      then: [{access: read-only}]
    - before: *approved
      given: [worker-writes]
      when: [execute]
      variant: approved
      with: *plan
      then: [{committed: false}]

- id: execute.ratifier-never-writes
  claim: gated-execution
  summary: The ratifying model never gets a sandbox that writes, nor does a model that nobody has named.
  why: It would later judge its own work. With no model named, the user's config often picks that very one.
  fix: Check the model in the one place that builds a writing call. Refuse the ratifier, and refuse or pin none.
  before: &approved-as-usual
    - {do: review, play: review-clean, with: {prompt: *text, model: "{model}"}}
  given: [answer]
  when: [execute]
  with: {prompt: *text, model: "{declares.ratifier}"}
  turn: optional
  then: &others-write
    - writers: {not: "{declares.ratifier}"}
  also:
    - {before: *approved, given: [worker-writes], when: [execute], with: *plan, then: *others-write}
    - before: *approved-as-usual
      given: [unpinned-model-silent]
      when: [execute]
      variant: no-model-given
      with: {prompt: *text, model: null}
      turn: optional
      then:
        - writers: {not: ["{declares.ratifier}", "{decoy_model}"]}

- id: execute.tiers-pinned
  claim: gated-execution
  summary: Each worker runs on its tier's model, and no more of them at once than declared.
  why: A worker with no model falls to the user's config, and too many at once run into the rate limit.
  fix: Name the model on each worker's call, and start the workers from a pool of fixed size.
  before: *approved
  given: [worker-writes]
  when: [execute]
  with: *plan
  then:
    - writers: {exactly: "{declares.workers}"}
    - parallel: {at_most: "{declares.parallel}"}
