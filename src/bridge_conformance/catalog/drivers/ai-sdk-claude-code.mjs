import { generateText } from "ai";
import { claudeCode } from "ai-sdk-provider-claude-code";
import { drive } from "./drive.mjs";

await drive(async ({ cli, cwd, model, effort, sandbox, session, prompt, signal }) => {
  const settings = {
    pathToClaudeCodeExecutable: cli,
    cwd,
    effort,
    permissionMode: sandbox,
    resume: session,
    settingSources: ["user"], // off by default, and the checks of options seed the user's settings
  };
  const result = await generateText({ model: claudeCode(model, settings), prompt, abortSignal: signal });
  const { sessionId } = result.finalStep.providerMetadata["claude-code"];
  return { answer: result.text, finish: result.finishReason, session: sessionId };
});
