- fault: takes an announced retry for a failure
  fails: ["tolerance.retries-then-success[http-502-retries/ask/codex]"]
  patch:
    codex.py: {"self.transport_error = message": "self.error = message"}

- fault: takes a warning item for a failure
  fails: ["tolerance.unknown-events[unknown-events/ask/codex]"]
  patch:
    codex.py: {"self.warnings.append(message)": "self.error = message"}

- fault: takes ERROR on stderr for a failure
  fails: ["tolerance.stderr-noise[stderr-noise/ask/codex]"]
  patch:
    turn.py: {"    if status:": "    if status or 'ERROR' in stderr:"}

- fault: filters warnings out of the answer
  fails: ["tolerance.alarming-answer[alarming-answer/ask/codex]"]
  says: to carry
  patch:
    turn.py: {"    return _between_markers(turn)": "    return Envelope(re.sub('(?m)^Warning:.*', '', turn.answer))"}

- fault: expects one object from claude
  fails: ["tolerance.verbose-json[verbose-setting/ask/claude]"]
  bridge: two-turns
  patch:
    two_turns.py: {"result[-1] if isinstance(result, list) else result": result}
