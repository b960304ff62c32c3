- fault: has the reviewer ratify its own approval
  bridge: reference-review
  fails: ["ratify.independent-model[ratified/review/codex]"]
  patch:
    review.py: {"request._replace(model=ratifier)": request}

- fault: lets the ratifier review too
  bridge: reference-review
  fails: ["ratify.independent-model[ratified/review/ratifier-reviews/codex]"]
  patch:
    review.py: {"if model_of(request) in (None, ratifier):": "if False:"}

- fault: keeps the approval when the ratifier is down
  bridge: reference-review
  fails:
    - ratify.failure-leaves-unapproved[ratifier-400/review/codex]
    - ratify.failure-leaves-unapproved[ratifier-silent/review/codex]
  patch:
    review.py: {"reply = approval._replace(": 'reply = approval if second.error_kind == "outage" else approval._replace('}
