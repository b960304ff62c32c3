name: reference-doctor
about: The reference bridge's check of version, login and model, for a user who needs a recent codex.
cli: [codex, claude]
since: {codex: 0.153.3}
command: ["{python}", -m, bridge_conformance.reference]
claims: [preflight]
operations:
  doctor:
    args: [doctor, --cli, "{cli}", --min-version, 0.153.3]
