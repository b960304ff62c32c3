- fault: approves without asking the caller
  bridge: reference-mcp
  fails:
    - mcp.elicitation-relayed[escalation/ask/accepted/claude]
    - mcp.elicitation-relayed[escalation/ask/declined/claude]
    - mcp.elicitation-relayed[escalation/ask/cannot-answer/claude]
  patch:
    dialect.py: {"approve(question, process.seconds_left)": "True"}

- fault: ignores stop_hook_active, and has no budget
  bridge: reference-review
  fails: ["hook.reentry-bounded[review-rejects/hook-again/codex]"]
  patch:
    hook.py: {'if event.get("stop_hook_active"):': "if False:"}
    review.py: {"if used >= budget:": "if False:"}
