name: reference-review
about: The reference bridge's review of a diff by codex, as a command and as a Stop hook.
cli: codex
command: ["{python}", -m, bridge_conformance.reference]
claims: [pinned-model, read-only, review-gate, review-loop, adaptive-review, ratification, stop-hook]
declares: {docs_rounds: 1, rounds: 2, risky_rounds: 4, outage: "outage:", ratifier: gpt-6-astra}
replies: {ratify: "VERDICT: RATIFY", veto: "VERDICT: VETO"}
operations:
  review: &round
    args: [review, --base, main, --model, "{model}", --timeout, "{timeout}", --, "{prompt}"]
  review-again: *round
  hook:
    args: [stop-hook, --timeout, "{timeout}"]
    stdin: '{"hook_event_name": "Stop", "stop_hook_active": false}'
    result: &decision {failed: {json: decision, equals: block}}
  hook-again:
    args: [stop-hook]
    stdin: '{"hook_event_name": "Stop", "stop_hook_active": true}'
    result: *decision
