- fault: passes no option on
  fails:
    - options.model-honoured[decoy-config/ask/codex]
    - options.effort-honoured[decoy-config/ask/codex]
    - options.sandbox-honoured[write-attempt-full-access/ask/codex]
    - options.workspace-honoured[answer/ask/other-workspace/codex]
  patch:
    codex.py: {"if request.model:": "if False:", "if request.effort:": "if False:", ', f"--sandbox={request.sandbox}"': ""}
    process.py: {"cwd=request.cwd,": ""}

- fault: has its options built in
  fails:
    - options.model-honoured[answer/ask/other-model/codex]
    - options.effort-honoured[answer/ask/low-effort/codex]
    - options.sandbox-honoured[write-attempt/ask/write/codex]
  patch:
    codex.py: {"{request.model}": gpt-5.5, "{json.dumps(request.effort)}": high, "{request.sandbox}": read-only}

- fault: bypasses the sandbox that it sets
  fails:
    - options.sandbox-honoured[write-attempt-full-access/ask/codex]
    - options.sandbox-honoured[write-attempt/ask/write/codex]
  patch:
    codex.py: {'"--skip-git-repo-check"': '"--yolo"'}
