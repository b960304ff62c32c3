- fault: looks for the old wording of a good login
  bridge: reference-doctor
  fails: ["preflight.ready-passes[answer/doctor/codex]"]
  patch:
    doctor.py: {'if process.run(request, LOGIN[request.cli], "status").status:': 'if "Logged in" not in process.run(request, "login", "status").stderr:'}

- fault: checks only that the CLI starts
  bridge: reference-doctor
  fails:
    - preflight.old-version-stops[answer/doctor/codex]
    - preflight.logged-out-stops[logged-out/doctor/codex]
    - preflight.model-rejected-stops[model-unavailable/doctor/claude]
  patch:
    doctor.py:
      "    _check_login(request)\n": "    return Envelope(version)\n"
      "elif _numbers(found[0]) < _numbers(oldest):": "elif False:"
