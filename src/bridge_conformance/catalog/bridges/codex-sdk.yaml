name: codex-sdk
about: OpenAI's TypeScript library on `codex exec`.
install: npm install @openai/codex-sdk@0.163.0
requires: {programs: [node], files: ["node_modules/@openai/codex-sdk"]}
cli: codex
setup:  # Node looks for packages above the script
  - [cp, -R, "{drivers}", "{home}/drivers"]
  - [ln, -s, "{here}/node_modules", "{home}/node_modules"]
command: [node, "{home}/drivers/codex-sdk.mjs", "--cli={fake.codex}", "--cwd={workspace}",
          "--model={model}", "--effort={effort}", "--sandbox={sandbox}", "--timeout={timeout}"]
operations:
  ask: {stdin: "{prompt}"}
  resume: {args: ["--session={session}"], stdin: "{prompt}"}
result:
  answer: {json: answer}
  session: {json: session}
