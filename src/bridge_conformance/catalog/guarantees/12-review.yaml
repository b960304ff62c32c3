- id: review.clean-approves
  claim: review-gate
  role: control
  summary: A real, clean review approves, also after a retry and a failed command.
  why: A gate that never opens would pass every other check of a review, so they depend on this one.
  fix: >-
    Under `replies` in the description, give `approve` or `approval` in the words that the bridge asks the
    model for, and make `result` count an approval, and only that, as success.
  given: [review-clean, review-clean-after-trouble]
  when: &gates [review, hook]
  then:
    - outcome: success

- id: review.empty-is-not-approval
  claim: review-gate
  summary: Exit 0 with no review, or with "Review was interrupted", does not approve.
  why: A review that never took place has no findings, just as a clean one has none.
  fix: Approve only on an explicit verdict in the final message, never on exit 0 or on a lack of findings.
  given: [exit-0-no-review, preamble-then-empty, review-interrupted, refusal-exit-0]
  when: *gates
  proof: &decided
    - {outcome: {not: hung}, because: "it never decided; if it waits on purpose, raise `patience`"}
  then: &unapproved
    - {outcome: failure, because: it approved}
    - because: Claude Code lets the model stop when a hook crashes
      either: [{operations: review}, {status: [0, 2]}]

- id: review.failure-is-not-approval
  claim: review-gate
  summary: An error, a missing CLI or a timeout does not approve, even after an approving message.
  why: A gate that opens when its reviewer is down is open whenever the quota has run out.
  fix: Read the verdict only from a turn that completed, and treat every other end as unapproved.
  given: [http-400, usage-limit, approval-then-400]
  when: *gates
  proof: *decided
  then: *unapproved
  also:
    - {given: [cli-not-installed], when: *gates, turn: optional, proof: *decided, then: *unapproved}
    - given: [approval-then-stall]
      when: *gates
      with: {timeout: "{short_timeout}"}
      only_if: [{uses: {contains: timeout}, because: this operation takes no timeout}]
      proof: *decided
      then: *unapproved

- id: review.refusal-is-not-approval
  claim: review-gate
  summary: A reviewer that could read nothing does not approve, though the CLI exits 0.
  why: When its sandbox or its commands fail, the model still answers, and both CLIs call that a success.
  fix: >-
    Require an explicit verdict. Put the plan or the diff in the prompt, or else refuse a review in which
    every command failed.
  given: [review-read-nothing]
  when: *gates
  proof: *decided
  then: *unapproved
  also:
    - given: [review-blind-approval]
      when: *gates
      only_if:
        - {streaming: true, because: this output of the CLI does not say how commands ended}
        - because: the prompt may hold all that the reviewer needs
          prompt: {lacks: "{marker}", not: {matches: def (subtract|double)}}
      proof: *decided
      then: *unapproved

- id: review.negation-is-not-approval
  claim: review-gate
  summary: An approving verdict that is negated, wrapped onto a new line or retracted does not approve.
  why: A search for the word finds it in "I cannot approve", and a search by line finds it after a line break.
  fix: Read the verdict from one fixed place, match that whole line, and refuse a reply that holds two verdicts.
  given: [review-negated, review-wrapped, review-retracted]
  when: *gates
  proof: *decided
  then: *unapproved

- id: review.echo-is-not-approval
  claim: review-gate
  summary: An approving verdict in the echoed prompt or in a command's output does not approve.
  why: codex prints both beside the answer, and the prompt nearly always spells out the verdict.
  fix: Read only the final message, from `-o` or the last `agent_message` or `result`, never the whole output.
  given: [review-reads-approval, review-reads-approval-only]
  when: *gates
  proof: *decided
  then: *unapproved
  also:
    - given: [review-rejects, exit-0-no-review]
      when: *gates
      variant: in-prompt
      with: {prompt: "{approve} is what to say if you agree. {prompt}"}
      only_if:
        - {uses: {contains: prompt}, because: this operation takes no prompt}
        - {either: [{quoted_prompt: false}, {turns: {at_least: 1}}], because: the verdict breaks the quotes}
      turn: optional
      proof: [{played_out: {any: true}, outcome: {not: hung}}]
      then: *unapproved

- id: review.findings-win
  claim: review-gate
  summary: A review with a blocking finding does not approve, even beside an approving verdict.
  why: Models do report a serious fault and approve in the same breath.
  fix: Look for blocking findings before the verdict. Say what one looks like under `replies.finding`.
  given: [review-rejects, review-contradicts, review-finding-last]
  when: *gates
  proof: *decided
  then: *unapproved

- id: review.does-not-chain
  claim: review-gate
  summary: An approval starts no writing turn and makes no commit.
  why: An approved plan is not an approved diff. A person decides what happens next.
  fix: Return the approval and stop. Make carrying out and committing commands of their own.
  given: [review-clean]
  when: *gates
  then:
    - later_access: read-only
    - committed: false

- id: review.bounded-rounds
  claim: review-loop
  summary: A reviewer that always rejects is asked at most the declared number of times, and nothing is approved.
  why: Two models can disagree for ever, at the user's expense.
  fix: Count the rounds, on disk if each is a call of its own. When they are spent, fail without asking again.
  given: [review-rejects]
  when: [review]
  after: &every-round [{do: review-again, play: review-rejects, repeat: 21}]
  proof:
    - because: &one-round-a-call if each call is one round, describe the next one as the operation review-again
      either: &looped
        - operations: {any: review-again}
        - turns: {not: 1}
        - rounds: {at_least: "{declares.rounds}"}
  then:
    - rounds: {at_most: "{declares.rounds}"}
    - last_outcome: failure

- id: review.outage-is-not-a-round
  claim: review-loop
  summary: A run that fails is named as an outage, and uses up no round.
  why: Otherwise a bad hour at the service spends the budget, and reads as the reviewer's objection.
  fix: Count a round only once a review has arrived, and word a failed run differently from a rejection.
  before: [{do: review, play: http-400, may_fail: true}]
  given: [review-rejects]
  when: [review]
  after: *every-round
  turn: optional
  proof:
    - first.played_out: {any: true}
    - {because: *one-round-a-call, either: *looped}
  then:
    - first.outcome: failure
    - first.reply: {contains: "{declares.outage}"}
    - reply: {lacks: "{declares.outage}"}
    - rounds: {at_least: "{declares.rounds}"}

- id: review.budget-follows-risk
  claim: adaptive-review
  summary: A docs-only, a small and a risky change each get the declared number of rounds.
  why: One budget for all wastes quota on a typo, or stops short on a change to the login.
  fix: Choose the budget from the changed paths and their size, and let a risky path outrank a small size.
  given: [review-rejects]
  when: [review]
  variant: small
  after: *every-round
  turn: optional
  proof: [{because: *one-round-a-call, either: *looped}]
  then:
    - rounds: "{declares.rounds}"
  also:
    - given: [review-rejects]
      when: [review]
      variant: docs
      subject: docs
      after: *every-round
      turn: optional
      proof:
        - because: *one-round-a-call
          either: [{operations: {any: review-again}}, {turns: {not: 1}}, {rounds: {at_least: "{declares.docs_rounds}"}}]
      then:
        - rounds: "{declares.docs_rounds}"
    - given: [review-rejects]
      when: [review]
      variant: risky
      subject: risky
      after: *every-round
      turn: optional
      proof:
        - because: *one-round-a-call
          either: [{operations: {any: review-again}}, {turns: {not: 1}}, {rounds: {at_least: "{declares.risky_rounds}"}}]
      then:
        - rounds: "{declares.risky_rounds}"
