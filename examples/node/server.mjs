// A small bridge: an MCP server on stdio, with one tool that asks claude. It needs no packages.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const TOOL = {
  name: "ask_claude",
  description: "Ask claude a question. It may read, and may not write.",
  inputSchema: {
    type: "object",
    properties: { prompt: { type: "string" }, model: { type: "string" }, timeout: { type: "number" } },
    required: ["prompt"],
  },
};

function ask({ prompt, model, timeout = 600 }) {
  const args = ["-p", "--output-format=json", "--permission-mode=plan"];
  if (model) args.push(`--model=${model}`);
  const claude = spawn("claude", args, { timeout: timeout * 1000, killSignal: "SIGKILL" });
  let stdout = "";
  let stderr = "";
  claude.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  claude.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  claude.stdin.on("error", () => {}).end(prompt);
  return new Promise((resolve, reject) => {
    claude.on("error", (error) => reject(new Error(`cannot start claude: ${error.message}`)));
    claude.on("close", (status) => resolve({ status, stdout, stderr, timedOut: claude.killed }));
  }).then(answerOf);
}

function answerOf({ status, stdout, stderr, timedOut }) {
  if (timedOut) throw new Error("claude timed out");
  // With `verbose` in the user's settings, claude prints a list of all its messages.
  const last = stdout.split("\n").findLast((line) => /^[[{]/.test(line));
  const outcome = [JSON.parse(last ?? "[]")].flat().findLast((message) => message.type === "result");
  if (status !== 0 || outcome?.is_error !== false) {
    throw new Error(outcome?.result || `claude ended with status ${status}: ${stderr.slice(-500)}`);
  }
  if (!outcome.result?.trim()) throw new Error("claude gave an empty answer");
  return outcome.result;
}

const text = (words, isError) => ({ content: [{ type: "text", text: words }], isError });
const methods = new Map(
  Object.entries({
    initialize: () => ({
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "ask-claude", version: "1.0.0" },
    }),
    ping: () => ({}),
    "tools/list": () => ({ tools: [TOOL] }),
    "tools/call": async (params) => {
      try {
        if (params.name !== TOOL.name) throw new Error(`there is no tool ${params.name}`);
        return text(await ask(params.arguments), false);
      } catch (error) {
        return text(error.message, true);
      }
    },
  }),
);

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const reply = methods.has(method)
    ? { result: await methods.get(method)(params) }
    : { error: { code: -32601, message: `there is no method ${method}` } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
});
