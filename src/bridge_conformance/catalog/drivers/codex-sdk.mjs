import { Codex } from "@openai/codex-sdk";
import { drive } from "./drive.mjs";

await drive(async ({ cli, cwd, model, effort, sandbox, session, prompt, signal }) => {
  const codex = new Codex({ codexPathOverride: cli });
  const options = { workingDirectory: cwd, model, modelReasoningEffort: effort, sandboxMode: sandbox };
  const thread = session ? codex.resumeThread(session, options) : codex.startThread(options);
  const turn = await thread.run(prompt, { signal });
  return { answer: turn.finalResponse, session: thread.id };
});
