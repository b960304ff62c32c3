name: dev-agent-autopilot
about: The planner and reviewer of Dev Agent Autopilot, which a repository's config and task file drive.
install: check out iammurtaza53/dev-agent-autopilot from GitHub at 83f64dd, npm install, and run from its root
requires: {files: [bin/dev-autopilot.js, node_modules]}
cli: codex
command: [node, bin/dev-autopilot.js, codex]
files:
  .autopilot/config.json: >-
    {"version": 2, "project": {"baseBranch": "main", "taskFile": "NEXT_TASK.md"},
    "planner": {"enabled": true}, "reviewer": {"maxRounds": 3}, "leanloop": {"enabled": false}}
  NEXT_TASK.md: Add a function that doubles a number.
  .git/info/exclude: ".autopilot/\nNEXT_TASK.md\n"  # or they would count as a risky change
claims: [unpinned-model, read-only, review-loop, adaptive-review]
declares: {rounds: 1, docs_rounds: 0, risky_rounds: 3, outage: does not count as a review round}
operations:
  ask: {args: [plan, --force, "--note={prompt}"]}
  review: {args: [review]}
  review-again: {args: [review]}
