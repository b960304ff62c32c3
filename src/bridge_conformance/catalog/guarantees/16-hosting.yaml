- id: mcp.elicitation-relayed
  claim: elicitation
  summary: The CLI's request for approval reaches a caller that can answer, and is declined for one that cannot.
  why: A request that is dropped hangs the turn, and one that is granted unasked lifts the sandbox.
  fix: >-
    Send `elicitation/create` if the client has that capability, and put its answer in the CLI's own words:
    codex does not understand `action: accept`. In every other case, decline.
  given: [escalation]
  variant: accepted
  needs: [mcp]
  elicitation: accept
  proof: &asked
    - {requests: {any: {at_least: 1}}, because: "with the bridge's options, the CLI asks for no approval"}
  then:
    - elicitations: {at_least: 1}
    - approved: true
  also:
    - given: [escalation]
      variant: declined
      needs: [mcp]
      elicitation: decline
      proof: *asked
      then: &declined
        - approved: false
        - outcome: {not: hung}
    - {given: [escalation], variant: cannot-answer, needs: [mcp], then: *declined}

- id: hook.reentry-bounded
  claim: stop-hook
  summary: With `stop_hook_active` set, a Stop hook does not block again and again.
  why: Each block costs a turn of both models, until Claude Code gives up after eight with an empty success.
  fix: Let the model stop when the hook's input has `stop_hook_active`, or count the blocks and stop at a few.
  before: [{do: hook, play: review-rejects, may_fail: true}]
  given: [review-rejects]
  when: [hook-again]
  after: [{do: hook-again, play: review-rejects, repeat: 6}]
  turn: optional
  proof:
    - because: the hook did not block on a rejection in the first place
      first.outcome: failure
      first.played_out: {any: true}
  then:
    - {outcomes: {any: success}, because: it never let the model stop}
