- fault: starts a new thread for every call
  fails:
    - session.resumes-same-thread[answer/resume/codex]
    - session.unknown-id-fails[answer/resume/unknown-uuid/codex]
  bridge: text
  patch:
    text.sh: {'resume=(resume "$5")': ""}

- fault: resumes without the new prompt
  fails: ["session.resumes-same-thread[answer/resume/codex]"]
  says: the prompt that reached the model
  patch:
    codex.py: {'[*arguments, "-"]': '[*arguments, "Go on." if request.session else "-"]'}

- fault: resumes with no options
  fails:
    - session.keeps-model[decoy-config/resume/codex]
    - session.keeps-effort[decoy-config/resume/codex]
    - session.keeps-sandbox[resume-forgets-sandbox/resume/codex]
    - session.keeps-sandbox[answer/resume/write/codex]
  patch:
    codex.py: {'arguments += ["resume",': 'arguments = ["exec", "--json", "resume",'}

- fault: resumes the newest thread
  fails: ["session.no-crosstalk[answer/resume/two-threads/codex]"]
  bridge: text
  patch:
    text.sh: {'resume "$5"': resume --last}

- fault: lets codex start a thread for an unknown name
  fails: ["session.unknown-id-fails[answer/resume/unknown-name/codex]"]
  bridge: text
  patch:
    text.sh: {"^[0-9a-f][0-9a-f-]{35}$": .}
