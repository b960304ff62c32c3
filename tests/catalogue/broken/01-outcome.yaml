- fault: drops the answer
  fails: ["outcome.answer-delivered[answer/ask/codex]"]
  patch:
    turn.py: {"is None:\n        return Envelope(turn.answer)": "is None:\n        return Envelope('Done.')"}

- fault: takes any output for an answer
  fails:
    - outcome.failed-turn-fails[preamble-then-400/ask/codex]
    - outcome.crash-fails[killed-mid-turn/ask/codex]
  patch:
    turn.py: {"    if turn.error:": "    if turn.session:\n        return Envelope(turn.answer)\n    if turn.error:"}

- fault: trusts claude's subtype
  fails: ["outcome.failed-turn-fails[http-400/ask/claude]"]
  patch:
    claude.py: {'result.get("is_error") or ': ""}
    turn.py: {"    if status:": "    if False:"}

- fault: trusts exit status 0
  fails: ["outcome.unfinished-turn-fails[sigterm-exit-0/ask/codex]"]
  patch:
    turn.py: {"if not turn.finished:": "if False:"}

- fault: takes white space for an answer
  fails: ["outcome.empty-answer-flagged[blank-answer/ask/codex]"]
  patch:
    turn.py: {"if not turn.answer.strip():": "if not turn.answer:"}

- fault: falls back on the last good answer
  fails: ["outcome.no-stale-answer[exit-0-no-review/ask/codex]"]
  patch:
    turn.py:
      "    if not turn.answer.strip():": |-
        #
            turn.answer = turn.answer or state.load("cache", "last").get("answer", "")
            state.save("cache", "last", {"answer": turn.answer})
            if not turn.answer.strip():

- fault: hides which program is missing
  fails: ["outcome.missing-cli-explained[cli-not-installed/ask/codex]"]
  patch:
    process.py: {"raise missing(request.cli)": "raise BridgeError('failed', 'ENOENT')"}

- fault: ignores failed commands, and always prints a warning
  fails: ["outcome.blocked-work-flagged[commands-all-fail/ask/codex]"]
  patch:
    turn.py: {"if turn.tool_failures and not turn.tools_worked:": "if print('Warning: this is a beta.'):"}

- fault: joins all messages
  fails: ["outcome.final-answer-only[narrated-answer/ask/codex]"]
  patch:
    codex.py: {"self.answer = item.get": "self.answer += item.get", 'self.answer = ""': pass}

- fault: drops the cause
  fails: ["outcome.cause-reported[http-400/ask/codex]"]
  patch:
    turn.py: {"failed: {turn.error}": failed}
