// A process that waits for the grader to close its pipe, as even a killed one does, and clears up.
// A submission in an endless loop would never notice that the grader had gone.
import { readdirSync, rmSync } from "node:fs";
import { text } from "node:stream/consumers";

const folders = process.argv.slice(2) as [scratch: string, ...others: string[]];

await text(process.stdin).catch(() => undefined);

for (const name of readdirSync(folders[0]).filter((each) => /^[1-9]\d*\.pid$/.test(each))) {
  try {
    process.kill(Number.parseInt(name), "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}
for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
