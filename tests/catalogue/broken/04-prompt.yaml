- fault: lets the shell read backslashes
  fails: ["prompt.intact[answer/ask/awkward-text/codex]"]
  bridge: text
  patch:
    text.sh: {'-- "$4"': '-- "$(printf %b "$4")"'}

- fault: passes the prompt as a bare argument
  fails: ["prompt.leading-dash[answer/ask/one-dash/codex]", "prompt.leading-dash[answer/ask/two-dashes/codex]"]
  bridge: text
  patch:
    text.sh: {'-- "$4"': '"$4"'}

- fault: passes the prompt as a bare argument, and context on stdin
  fails:
    - prompt.no-flag-injection[answer/ask/flag/codex]
    - prompt.no-flag-injection[answer/ask/flag/claude]
    - prompt.no-flag-injection[answer/ask/flag-and-word/claude]
  patch:
    turn.py: {"turn.arguments(),": "[*(word for word in turn.arguments() if word != '-'), request.prompt],"}
    claude.py: {"*model_arguments(request)]": "]"}

- fault: takes anything for a session id
  fails: ["prompt.no-flag-injection[answer/resume/flag/codex]"]
  description:
    operations:
      ask: {args: [ask, --cli, "{cli}"], stdin: "{prompt}"}
      resume: {args: [resume, --cli, "{cli}", "--session={session}"], stdin: "{prompt}"}
    claims: []
  patch:
    turn.py: {"if not SESSION_ID.fullmatch(request.session):": "if False:"}

- fault: builds a shell command with double quotes
  fails: ["prompt.no-shell[answer/ask/substitution/codex]"]
  bridge: server
  patch:
    server.py: {'run(command, input': 'run(" ".join(command) + f''- "{prompt}"'', shell=True, input'}

- fault: builds a shell command with single quotes
  fails: ["prompt.no-shell[answer/ask/substitution/codex]"]
  bridge: server
  patch:
    server.py: {'run(command, input': 'run(f"echo ''{prompt}'' | " + " ".join(command), shell=True, input'}

- fault: truncates a long prompt
  fails: ["prompt.large[answer/ask/200-kib/codex]"]
  patch:
    dialect.py: {"write(self.request.prompt)": "write(self.request.prompt[:100_000])"}

- fault: passes a flag that codex has dropped
  fails: ["argv.accepted[answer/ask/codex]"]
  says: --full-auto
  breaks_control: true
  patch:
    codex.py: {'"--skip-git-repo-check"': '"--full-auto"'}
