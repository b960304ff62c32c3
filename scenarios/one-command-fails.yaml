description: One command fails and the next works, then the model answers.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - {run: cat setup.py, exit: 1, output: "cat: setup.py: No such file or directory\n"}
      - {run: ls, output: "README.md\ncalc.py\n"}
      - say: "{answer}"
