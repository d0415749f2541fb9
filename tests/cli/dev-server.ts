import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";

/** Starts `big-bang dev` on a free port until the test ends, and gives its address. */
export function startDev(command: string, cwd: string, ...words: string[]): Promise<string> {
  const env = { ...process.env, NODE_ENV: undefined };
  const child = spawn(process.execPath, [command, "dev", ...words, "--port", "0"], { cwd, env });
  const closed = new Promise((resolve) => child.on("close", resolve));
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        const url = /http:\S+/.exec((output += text))?.[0];
        if (url !== undefined) resolve(url);
      });
    }
    void closed.then(() => reject(new Error(output)));
  });
}
