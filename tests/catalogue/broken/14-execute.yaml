- fault: starts workers that cannot write
  bridge: reference-plan
  fails: ["execute.approved-plan-runs[worker-writes/execute/claude]"]
  patch:
    execute.py: {"sandbox=WORKSPACE_WRITE": "sandbox=None"}

- fault: binds the approval to the plan's path, and needs no go
  bridge: reference-plan
  fails:
    - execute.needs-approved-plan[worker-writes/execute/edited/claude]
    - execute.needs-approved-plan[worker-writes/execute-without-go/claude]
  patch:
    subject.py: {'_hash(workspace, "plan", text)': '_hash(workspace, "plan", path)'}
    execute.py: {"if not go:": "if False:"}

- fault: commits the workers' changes, and starts them all at once
  bridge: reference-plan
  fails:
    - execute.needs-approved-plan[worker-writes/execute/approved/claude]
    - execute.tiers-pinned[worker-writes/execute/claude]
  patch:
    execute.py:
      "return reply if head() == before else": 'return reply if subject.git(folder, "commit", "-am", "Done") else'
      "ThreadPoolExecutor(parallel)": ThreadPoolExecutor()

- fault: lets any model write, and gives all tasks to one tier
  bridge: reference-plan
  fails:
    - execute.ratifier-never-writes[answer/execute/claude]
    - execute.tiers-pinned[worker-writes/execute/claude]
  says: the model of each turn
  patch:
    execute.py:
      "if model in (ratifier, defaults.ratifier):": "if False:"
      'Task(models[task["tier"]]': 'Task(models["light"]'
    turn.py: {"if request.model == MODELS[request.cli].ratifier:": "if False:"}
