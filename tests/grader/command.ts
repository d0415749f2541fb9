import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../support/installed.ts";

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The kept sample of an assignment: 1 point for ticks, 2 for a key, and 4 hidden. */
export const COUNTER = inCheckout("tests/samples/assignment-v1");

/** A program.ts for that assignment, after `prelude` and with these fields in place of its own. */
export function counter(prelude = "", fields = "") {
  return `import { text } from "big-bang-ts";
${prelude}
export default {
  ...{ initial: 0, onTick: (n: number) => n + 1, onKey: () => 0 },
  ...{ toDraw: (n: number) => text(String(n), 20, "black") },
  ${fields}
};
`;
}

export function run(file, args, options = {}) {
  return new Promise((resolve) => {
    execFile(file, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export function bigBang(...args) {
  return run(process.execPath, [inCheckout("dist/tools/cli/main.js"), ...args]);
}

/** Writes files, given by their paths, into a folder. */
export function folderOf(files, folder = scratchFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export async function grade(assignment, submissions, ...flags) {
  const out = scratchFolder();
  const result = await bigBang("grade", assignment, submissions, "--out", out, ...flags);
  const read = (path) => readFileSync(join(out, path), "utf8");
  return { ...result, out, read, resultsOf: (name) => JSON.parse(read(`${name}/results.json`)) };
}
