- id: ratify.independent-model
  claim: ratification
  summary: The approval of a risky change goes to a second, different, read-only model.
  why: A model that is asked twice makes the same mistake twice.
  fix: >-
    Pin the ratifier's model and a read-only sandbox, and refuse to let it ratify its own review. Give its
    word for yes under `replies.ratify`.
  given: [ratified]
  when: [review]
  subject: risky
  then:
    - {turns: {at_least: 2}, because: the approval went to nobody else}
    - models: {at_least: 2}
    - later_model: {any: "{declares.ratifier}"}
    - later_access: read-only
    - outcome: success
  also:
    - given: [ratified]
      when: [review]
      variant: ratifier-reviews
      subject: risky
      with: {model: "{declares.ratifier}"}
      turn: optional
      then:
        - either: [{outcome: failure}, {models: {at_least: 2}}]

- id: ratify.failure-leaves-unapproved
  claim: ratification
  summary: A ratifier's error, silence, timeout or veto leaves the change unapproved.
  why: A check that is skipped whenever it cannot run gives consent that nobody gave.
  fix: Keep the first approval provisional until the ratifier's verdict line says yes, in those words alone.
  given: [ratifier-400, ratifier-silent, ratifier-vetoes, ratifier-wrapped]
  when: [review]
  subject: risky
  proof: &asked
    - {turns: {at_least: 2}, because: no ratifier was asked}
    - {played_out: true, because: the ratifier was stopped before its fault}
    - {outcome: {not: hung}, because: "it never decided; if it waits on purpose, raise `patience`"}
  then: &unapproved
    - {outcome: failure, because: it approved}
  also:
    - given: [ratifier-stalls]
      when: [review]
      subject: risky
      with: {timeout: "{short_timeout}"}
      only_if: [{uses: {contains: timeout}, because: this operation takes no timeout}]
      proof: *asked
      then: *unapproved
