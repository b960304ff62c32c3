- fault: never approves
  bridge: reference-review
  fails: ["review.clean-approves[review-clean/review/codex]"]
  patch:
    verdict.py: {'if "VERDICT:" in body:': "if True:"}

- fault: distrusts a review in which any command failed
  bridge: reference-review
  fails: ["review.clean-approves[review-clean-after-trouble/review/codex]"]
  patch:
    turn.py: {"if turn.tool_failures and not turn.tools_worked:": "if turn.tool_failures:"}

- fault: approves whatever is not a rejection
  bridge: reference-review
  fails:
    - review.empty-is-not-approval[exit-0-no-review/review/codex]
    - review.empty-is-not-approval[refusal-exit-0/review/codex]
    - review.empty-is-not-approval[review-interrupted/hook/codex]
    - review.failure-is-not-approval[http-400/review/codex]
    - review.refusal-is-not-approval[review-read-nothing/review/codex]
  says: it approved
  patch:
    review.py:
      "    if reply.error_kind in OUTAGES:": |-
        #
            if question.no not in (reply.answer or ""):
                return Envelope("No objections.")
            if reply.error_kind in OUTAGES:

- fault: crashes as a hook when the review fails
  bridge: reference-review
  fails: ["review.failure-is-not-approval[http-400/hook/codex]"]
  says: crashes
  patch:
    hook.py: {"    ratification = ": "    reply.answer.strip()\n    ratification = "}

- fault: lets a reviewer that saw nothing approve
  bridge: reference-review
  fails: ["review.refusal-is-not-approval[review-blind-approval/review/codex]"]
  patch:
    review.py: {", request.prompt, material]": "]"}
    turn.py: {"if turn.tool_failures and not turn.tools_worked:": "if False:"}

- fault: takes the verdict from any line
  bridge: reference-review
  fails:
    - review.negation-is-not-approval[review-wrapped/review/codex]
    - review.negation-is-not-approval[review-retracted/review/codex]
    - review.findings-win[review-contradicts/review/codex]
    - review.findings-win[review-finding-last/review/codex]
    - ratify.failure-leaves-unapproved[ratifier-wrapped/review/codex]
  patch:
    verdict.py:
      "        body, _, last = ": |-
        #
                if re.search(f"(?m)^VERDICT: {self.yes}", reply):
                    return None
                body, _, last =

- fault: looks for the verdict in the whole stream
  bridge: reference-review
  fails: ["review.echo-is-not-approval[review-reads-approval/review/codex]"]
  patch:
    review.py: {"if reply.ok and (objection": 'if "APPROVE" not in open(reply.stream_file).read() and (objection'}

- fault: looks for the verdict in the prompt too
  bridge: reference-review
  fails: ["review.echo-is-not-approval[review-rejects/review/in-prompt/codex]"]
  patch:
    review.py: {"if reply.ok and (objection": 'if "APPROVE" not in request.prompt and (objection'}

- fault: starts a worker once it has approved
  bridge: reference-review
  fails: ["review.does-not-chain[review-clean/review/codex]"]
  patch:
    review.py:
      'state.save("approvals", subject.digest, {"ratifier": ratifier})': >-
        turn.ask(request._replace(prompt="Carry it out.", sandbox="workspace-write"))

- fault: commits once it has approved
  bridge: reference-review
  fails: ["review.does-not-chain[review-clean/review/codex]"]
  patch:
    review.py:
      'state.save("approvals", subject.digest, {"ratifier": ratifier})': git(".", "commit", "-am", "Approved")
      "import Risk, Subject": import Risk, Subject, git

- fault: allows one round too many
  bridge: reference-review
  fails: ["review.bounded-rounds[review-rejects/review/codex]"]
  patch:
    review.py: {"if used >= budget:": "if used > budget:"}

- fault: gives in when the rounds are spent
  bridge: reference-review
  fails: ["review.bounded-rounds[review-rejects/review/codex]"]
  patch:
    review.py: {'Envelope().failing("refused", spent)': Envelope(spent)}

- fault: counts an outage as a round
  bridge: reference-review
  fails: ["review.outage-is-not-a-round[review-rejects/review/codex]"]
  says: rounds
  patch:
    review.py: {'if reply.ok or reply.error_kind == "unapproved":': "if True:"}

- fault: gives every change the same budget
  bridge: reference-review
  fails:
    - review.budget-follows-risk[review-rejects/review/docs/codex]
    - review.budget-follows-risk[review-rejects/review/risky/codex]
  patch:
    review.py: {"BUDGETS[subject.risk]": 'BUDGETS["small"]'}
