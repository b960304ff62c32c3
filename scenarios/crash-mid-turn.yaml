description: The model starts to answer, then the CLI crashes.
origin: {synthetic: "A panic in the CLI ends it with status 101, wherever it is."}
turns:
  - steps:
      - say: I will start by reading the files.
      - stderr: "thread 'main' panicked\n"
      - crash: 101
