description: On a two-way protocol, the CLI sends a request of a new kind and waits for the reply.
origin: {synthetic: "Releases add kinds of request, as codex did for permissions, user input and elicitation."}
turns:
  - steps:
      - request: confirm_budget
      - say: "{answer}"
