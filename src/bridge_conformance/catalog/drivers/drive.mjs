// Makes one call to a library behave as a command: options in flags, the prompt on stdin,
// {answer, session} as JSON on stdout, and exit status 1 if the call throws. It judges nothing itself.
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";

const NAMES = ["cli", "cwd", "model", "effort", "sandbox", "session", "timeout"];

export async function drive(call) {
  const { values } = parseArgs({ options: Object.fromEntries(NAMES.map((name) => [name, { type: "string" }])) });
  const prompt = await text(process.stdin);

  // The library is told to stop, so that its own cleaning up is what gets checked. The timer also keeps
  // Node running, as an application would, while a promise never settles.
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error("timed out")), 1000 * (values.timeout ?? 3600));
  process.on("SIGTERM", () => controller.abort(new Error("cancelled")));

  try {
    const reply = await call({ ...values, prompt, signal: controller.signal });
    process.stdout.write(JSON.stringify(reply), () => process.exit(0));
  } catch (error) {
    process.stderr.write(`${error}\n`, () => process.exit(1));
  }
}
