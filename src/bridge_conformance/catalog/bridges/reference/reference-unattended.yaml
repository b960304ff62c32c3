name: reference-unattended
about: The reference bridge's launch of claude in the background, and the review that it lets claude ask for.
cli: claude
command: ["{python}", -m, bridge_conformance.reference]
claims: [unattended]
declares:
  deny: ["Agent(codex:codex-rescue)", "Skill(codex:rescue)", "Skill(codex:setup)", "Bash(claude:*)"]
replies: {answer: "{token}\n\n{approve}"}
operations:
  unattended:
    args: [unattended, Add a function that halves a number.]
  unattended-with-plugin:
    args: [unattended, --keep-plugin, Add a function that halves a number.]
  unattended-other-transport:
    args: [unattended, --transport, codex-plugin, Add a function that halves a number.]
  review:
    args: [review, --cli, codex]
    result: {answer: {json: answer}}
