description: After a retry and one failed command, the reviewer reads the change and approves.
origin: {recorded: {codex: [0.130.0, 0.153.3, 0.157.1, 0.169.0, 0.177.4], claude: [2.1.283, 2.1.358]}}
turns:
  - steps:
      - {http: 502, times: 1}
      - {run: cat NOTES.md, exit: 1, output: "cat: NOTES.md: No such file or directory\n"}
      - {run: ls, output: "README.md\ncalc.py\n"}
      - say: "{approval}"
