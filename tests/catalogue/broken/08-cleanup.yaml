- fault: kills only the launcher
  fails: ["cleanup.timeout-kills-tree[stall-mid-stream/ask/codex]"]
  bridge: output-file
  patch:
    output_file.py: {"os.killpg(": "os.kill("}

- fault: stops nothing
  fails:
    - cleanup.cancel-kills-tree[stall-mid-stream/ask/sigterm/codex]
    - cleanup.cancel-kills-tree[stall-mid-stream/ask/cancel/codex]
    - cleanup.cancel-kills-tree[stall-mid-stream/ask/disconnect/codex]
  bridge: server

- fault: keeps its log in the workspace
  fails: ["cleanup.no-litter[answer/ask/codex]"]
  patch:
    state.py: {'return folder("streams")': "return Path()"}
