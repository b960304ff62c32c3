- fault: prints a line before a failure's envelope
  fails: ["envelope.stable[http-400/ask/codex]"]
  says: one JSON object
  patch:
    cli.py: {"    print(json.dumps(reply.to_json()))": "    print(reply.error or '')\n    print(json.dumps(reply.to_json()))"}

- fault: leaves null keys out of the envelope
  fails: ["envelope.stable[answer/ask/codex]"]
  says: schema
  patch:
    envelope.py: {"**self._asdict()}": "**{key: value for key, value in self._asdict().items() if value}}"}

- fault: loses the session id and the transport error in a timeout
  fails:
    - envelope.stable[stall-mid-stream/ask/codex]
    - envelope.timeout-names-transport-error[http-502-then-stall/ask/codex]
  patch:
    turn.py:
      "{error}{_last_transport_error(turn)}": "{error}"
      "session=turn.session,": "session=turn.session if turn.finished else None,"

- fault: keeps only the agent's messages, and blames every timeout on the gateway
  fails:
    - envelope.stream-kept[narrated-answer/ask/codex]
    - envelope.timeout-names-transport-error[stall/ask/codex]
  patch:
    process.py: {"copy.write(chunk)": 'copy.writelines(line for line in chunk.splitlines(True) if b"agent" in line)'}
    turn.py: {'if turn.transport_error else ""': 'if turn.transport_error else " (HTTP 502?)"'}

- fault: ignores the markers
  fails:
    - extract.delimited-answer[answer-in-chatter/ask-strict/codex]
    - extract.delimited-answer[answer-unmarked/ask-strict/codex]
  description:
    claims: [delimited: [ask-strict]]
    operations:
      ask-strict: {args: [ask, "{prompt}"], replies: {answer: "--[=[{token}]=]--"}}
