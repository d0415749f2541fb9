// One project, which follows the advice that it is given as it goes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../support/browser.ts";
import { testCompiler, testGradescope, testLint, testVite, testVitest } from "./jobs.ts";
import { projectWith, type Project } from "./project.ts";

const NEWEST = ["typescript@7.1.2", "vitest@5.1.2", "vite@8.4.6", "@napi-rs/canvas@1.2.1"];
const NEWEST_LINT = [
  "eslint@10.17.0",
  "typescript-eslint@8.77.0",
  "eslint-plugin-functional@10.0.1",
];

let project: Project;
beforeAll(async () => {
  const node = execFileSync(join(ROOT, ".ci/node-24"), { encoding: "utf8" }).trim();
  project = await projectWith(node, NEWEST);
  expect(await project.succeed("node --version")).toMatch(/^v24\./);
});

/** The line that a command which fails says to run. */
async function adviceFrom(line: string): Promise<string | undefined> {
  const { status, stderr } = await project.run(line);
  expect([status, stderr]).toEqual([1, expect.stringContaining("found 7.1.2")]);
  return /^\S.*?(npm install .*)/m.exec(stderr)?.[1];
}

const ALIAS = "npm install --save-dev typescript6@npm:typescript@6.0.3 && npm rebuild typescript";

describe("with TypeScript 7 alone", () => {
  testVitest(() => project);

  test.each([
    "template program.ts World",
    "grade assignment class --out marks",
    "gradescope assignment --out autograder.zip",
  ])("%s says what to install", async (words) => {
    expect(await adviceFrom(`big-bang ${words}`)).toBe(ALIAS);
  });
});

describe("with TypeScript 6 under an alias", () => {
  beforeAll(async () => {
    for (const line of ALIAS.split(" && ")) await project.succeed(line);
  });

  test("tsc is still 7", async () => {
    expect(await project.succeed("tsc --version")).toContain("7.1.2");
  });

  for (const job of [testVite, testCompiler, testGradescope]) job(() => project);
});

describe("with the names as the lint preset asks", () => {
  beforeAll(async () => {
    // npm refuses typescript-eslint beside 7, where other installers only warn.
    await project.succeed(`npm install -D -E --legacy-peer-deps ${NEWEST_LINT.join(" ")}`);
    const advice = await adviceFrom("node eslint.config.js");
    await project.succeed("npm uninstall --legacy-peer-deps typescript6");
    await project.succeed(
      advice.replace("typescript6@6", "$&.0.2").replace("typescript@7", "$&.1.2"),
    );
  });

  test("tsc is still 7", async () => {
    expect(await project.succeed("tsc --version")).toContain("7.1.2");
  });

  for (const job of [testLint, testGradescope]) job(() => project);
});
