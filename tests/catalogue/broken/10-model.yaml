- fault: pins the model only on the first turn
  fails:
    - model.pinned-every-call[unpinned-model-400/resume/codex]
    - model.pinned-every-call[unpinned-model-silent/resume/codex]
  patch:
    codex.py: {"if request.model:": "if request.model and not request.session:"}

- fault: retries a failed turn on another model
  fails: ["model.no-silent-downgrade[model-rejected/ask/codex]"]
  patch:
    turn.py:
      "reply = _run(request)": |-
        reply = _run(request)
                reply = reply if reply.ok else _run(request._replace(model="gpt-5.6-luna"))

- fault: always names a model
  fails: ["model.left-to-user[unpinned-model-silent/ask/codex]"]
  description: {claims: [unpinned-model]}
