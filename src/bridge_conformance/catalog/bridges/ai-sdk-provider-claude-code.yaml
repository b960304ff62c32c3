name: ai-sdk-provider-claude-code
about: An AI SDK provider on claude's control protocol.
install: npm install ai-sdk-provider-claude-code@4.1.0 ai@7 zod@4
requires: {programs: [node], files: [node_modules/ai-sdk-provider-claude-code, node_modules/ai]}
cli: claude
setup:  # Node looks for packages above the script
  - [cp, -R, "{drivers}", "{home}/drivers"]
  - [ln, -s, "{here}/node_modules", "{home}/node_modules"]
command: [node, "{home}/drivers/ai-sdk-claude-code.mjs", "--cli={fake.claude}", "--cwd={workspace}",
          "--model={model}", "--effort={effort}", "--sandbox={permission_mode}", "--timeout={timeout}"]
operations:
  ask: {stdin: "{prompt}"}
  resume: {args: ["--session={session}"], stdin: "{prompt}"}
result:
  ok: {json: finish, equals: stop}
  answer: {json: answer}
  session: {json: session}
