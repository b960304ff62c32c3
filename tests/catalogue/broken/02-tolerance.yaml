- fault: takes an announced retry for a failure
  fails: ["tolerance.retries-then-success[http-502-retries/ask/codex]"]
  patch:
    codex.py: {"self.transport_error = message": "self.error = message"}
