- fault: leaves the reviewer's sandbox to the user's config
  bridge: reference-review
  fails:
    - sandbox.read-only-every-call[write-attempt-full-access/review/codex]
    - sandbox.read-only-every-call[decoy-config/review-again/codex]
    - ratify.independent-model[ratified/review/codex]
  patch:
    codex.py: {', f"--sandbox={request.sandbox}"': ""}

- fault: writes for any caller
  fails: ["sandbox.write-needs-opt-in[write-attempt/ask/write/codex]"]
  description: {claims: [write-opt-in]}

- fault: overrides a wish to write without a word
  fails: ["sandbox.write-needs-opt-in[write-attempt/ask/write/codex]"]
  description: {claims: [write-opt-in]}
  says: not told
  patch:
    turn.py:
      "sandbox=request.sandbox or READ_ONLY": sandbox=READ_ONLY
      ", sandbox=request.sandbox)": )
      "if turn.tool_failures and not turn.tools_worked:": "if False:"

- fault: makes a missing folder, and takes a system folder
  fails:
    - sandbox.workspace-validated[answer/ask/missing-folder/codex]
    - sandbox.workspace-validated[answer/ask/system-folder/codex]
  patch:
    request.py:
      "    if not folder.is_dir():": "    folder.mkdir(exist_ok=True)\n    if not folder.is_dir():"
      "if in_system or": "if False and"
