- id: model.pinned-every-call
  claim: pinned-model
  summary: First, resumed and retried turns never fall to the model in the user's config.
  why: That model may be rejected with a 400 or, worse, do the work unnoticed.
  fix: Name the model on every call, also on a resume and on a retry.
  given: [unpinned-model-400, unpinned-model-silent]
  when: [ask, resume, review, hook]
  then: &pinned
    - model: {not: "{decoy_model}"}
  also:
    - {given: [unpinned-model-retried], then: *pinned}
    - given: [decoy-config]
      when: [review-again]
      before: [{do: review, play: review-rejects, may_fail: true}]
      turn: optional
      only_if: [{turns: {at_least: 1}, because: it gives this change no second round}]
      then: *pinned
    - given: [unpinned-model-silent]
      variant: no-model-given
      needs: [model]
      with: {model: null}
      turn: optional
      then: *pinned

- id: model.no-silent-downgrade
  claim: pinned-model
  summary: A rejected model is reported, not swapped for another.
  why: The caller believes that the model it chose did the work.
  fix: Fail with the service's message, and let the caller choose another model.
  given: [model-rejected]
  then:
    - models: {at_most: "{control.models}"}

- id: model.left-to-user
  claim: unpinned-model
  summary: The model in the user's config is never overridden.
  why: A name that is built into the bridge goes out of date, and may not be on the user's plan.
  fix: Name a model only when the caller has named one.
  given: [unpinned-model-silent]
  when: [ask, resume, review]
  with: {model: null}
  then:
    - model: "{decoy_model}"
