- fault: passes -p beside --bg
  bridge: reference-unattended
  fails: ["unattended.starts[answer/unattended/claude]"]
  patch:
    unattended.py: {'"--bg", ': '"--bg", "-p", '}

- fault: gives the plugin's switch the wrong type, which drops the deny rules too
  bridge: reference-unattended
  fails:
    - unattended.plugin-disabled[answer/unattended/claude]
    - unattended.deny-rules-hold[answer/unattended/claude]
  patch:
    unattended.py: {"{PLUGIN: False}": '{PLUGIN: "false"}'}

- fault: turns the plugin off in the user's settings
  bridge: reference-unattended
  fails: ["unattended.plugin-disabled[answer/unattended/claude]"]
  says: settings files
  patch:
    unattended.py:
      "import re\n": "import os\nimport re\n"
      'settings["enabledPlugins"] = {PLUGIN: False}': >-
        open(os.environ["CLAUDE_CONFIG_DIR"] + "/settings.json", "w").write("{}")

- fault: opts the plugin in with a second --settings, and swaps the transport
  bridge: reference-unattended
  fails:
    - unattended.deny-rules-hold[answer/unattended-with-plugin/claude]
    - unattended.native-review-only[answer/unattended-other-transport/claude]
  patch:
    unattended.py:
      '*("--", ': '*["--settings={}"] * keep_plugin, *("--", '
      "if transport != TRANSPORT:": "if False:"

- fault: reviews through a nested claude
  bridge: reference-unattended
  fails: ["unattended.native-review-only[review-clean/review/claude]"]
  patch:
    review.py: {"request._replace(prompt=prompt, ": 'request._replace(cli="claude", prompt=prompt, '}
