name: ai-sdk-provider-codex-cli
about: An AI SDK provider on `codex exec --json`.
install: npm install ai-sdk-provider-codex-cli@2.2.1 ai@7 zod@4
requires: {programs: [node], files: [node_modules/ai-sdk-provider-codex-cli, node_modules/ai]}
cli: codex
setup:  # Node looks for packages above the script
  - [cp, -R, "{drivers}", "{home}/drivers"]
  - [ln, -s, "{here}/node_modules", "{home}/node_modules"]
command: [node, "{home}/drivers/ai-sdk-codex-exec.mjs", "--cli={fake.codex}", "--cwd={workspace}",
          "--model={model}", "--effort={effort}", "--sandbox={sandbox}", "--timeout={timeout}"]
operations:
  ask: {stdin: "{prompt}"}
result:
  ok: {json: finish, equals: stop}
  answer: {json: answer}
