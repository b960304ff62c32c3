import { generateText } from "ai";
import { createCodexAppServer } from "ai-sdk-provider-codex-cli";
import { drive } from "./drive.mjs";

await drive(async ({ cli, cwd, model, effort, sandbox, session, prompt, signal }) => {
  const provider = createCodexAppServer({ defaultSettings: { codexPath: cli } });
  const settings = { cwd, effort, sandboxPolicy: sandbox, threadMode: "persistent", resume: session };
  try {
    const result = await generateText({ model: provider(model, settings), prompt, abortSignal: signal });
    const { threadId } = result.finalStep.providerMetadata["codex-app-server"];
    return { answer: result.text, finish: result.finishReason, session: threadId };
  } finally {
    await provider.close();
  }
});
