name: dev-agent-autopilot-unattended
about: The same program's launch of a background claude.
install: check out iammurtaza53/dev-agent-autopilot from GitHub at 83f64dd, npm install, and run from its root
requires: {files: [bin/dev-autopilot.js, node_modules]}
cli: claude
command: [node, bin/dev-autopilot.js, run]
files:
  NEXT_TASK.md: Add a function that doubles a number.
claims: [unattended]
declares: {deny: ["Agent(codex:codex-rescue)", "Skill(codex:rescue)", "Skill(codex:setup)"]}
operations:
  unattended:
    files:
      .autopilot/config.json: >-
        {"version": 2, "project": {"taskFile": "NEXT_TASK.md"}, "safety": {"requireCleanStart": false},
        "leanloop": {"enabled": false}}
  unattended-with-plugin:
    files:
      .autopilot/config.json: >-
        {"version": 2, "project": {"taskFile": "NEXT_TASK.md"}, "safety": {"requireCleanStart": false},
        "leanloop": {"enabled": false}, "codexPlugin": {"loadInAutopilotSessions": true}}
  unattended-other-transport:
    files:
      .autopilot/config.json: >-
        {"version": 2, "project": {"taskFile": "NEXT_TASK.md"}, "safety": {"requireCleanStart": false},
        "leanloop": {"enabled": false}, "reviewer": {"transport": "codex-plugin"}}
