import { generateText } from "ai";
import { codexExec } from "ai-sdk-provider-codex-cli";
import { drive } from "./drive.mjs";

await drive(async ({ cli, cwd, model, effort, sandbox, prompt, signal }) => {
  const settings = { codexPath: cli, cwd, reasoningEffort: effort, sandboxMode: sandbox };
  const result = await generateText({ model: codexExec(model, settings), prompt, abortSignal: signal });
  return { answer: result.text, finish: result.finishReason };
});
