import { beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { testCompiler, testGradescope, testLint, testVite, testVitest } from "./jobs.ts";
import { projectWith, type Project } from "./project.ts";

/** Each range starts with an exact version, as in "^7.0.0 || ^8.0.0". */
const OLDEST = Object.entries(manifest.peerDependencies).map(
  ([name, range]) => `${name}@${/[\d.]+/.exec(range)[0]}`,
);

let project: Project;
beforeAll(async () => {
  project = await projectWith(process.execPath, OLDEST);
});

for (const job of [testVitest, testVite, testCompiler, testGradescope, testLint])
  job(() => project);

test.each([
  ["vite", "6.4.1", "build --out game.html"],
  ["vite", "9.0.0", "dev"],
  ["typescript", "5.8.3", "template program.ts World"],
  ["typescript", "5.8.3", "grade assignment class --out marks"],
])("beside %s %s, %s says what to install", async (name, version, words) => {
  project.write(`node_modules/${name}/package.json`, JSON.stringify({ name, version }));
  expect(await project.run(`big-bang ${words}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      `found ${version}. Install it with: npm install --save-dev ${name}@${manifest.devDependencies[name]}\n`,
    ),
  });
});
