// Whatever runs in one tool runs in all, and what is refused is refused in the same words.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serializeTrace, ticks } from "big-bang-ts";
import * as together from "big-bang-ts/together";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isCodeName, isSpriteName } from "../../playground/work/project.ts";
import { decodeText } from "../../src/tools/project/text.ts";
import { startDev } from "../cli/dev-server.ts";
import { COUNTER, folderOf, grade, inCheckout } from "../grader/command.ts";
import { textOf, usePlayground } from "../playground/use-playground.ts";
import { visit } from "../support/browser.ts";
import { node } from "../support/installed.ts";
import { ROWS, type Row } from "./ways-to-write.ts";

const COMMAND = inCheckout("dist/tools/cli/main.js");
const TRACE = serializeTrace({ seed: 0, events: [ticks(4)] });
const JOINS = [together.join(1), together.join(2)];
const SHARED_TRACE = serializeTrace({ seed: 0, events: [...JOINS, ticks(4)] });
const UNPLAYED =
  "This program is for several players, and a rubric can play only a program for one.";
const playground = usePlayground();

async function open(address: string): Promise<Page> {
  const { page } = await visit((await playground.shared()).page.context().browser(), address);
  onTestFinished(() => page.context().close());
  return page;
}

/** The last game in the page is on a red square, and nothing is said to be wrong. */
async function expectPlaying(page: Page, errors: string): Promise<void> {
  const corner = (canvases) =>
    canvases.at(-1)?.getContext("2d").getImageData(5, 5, 1, 1).data.join();
  const problems = async () => (await page.locator(errors).allTextContents()).join("");
  const look = async () =>
    (await problems()) || page.locator(".big-bang > canvas").evaluateAll(corner);
  await expect.poll(look, { timeout: 90_000 }).toBe("255,0,0,255");
}

function expectRefusal({ status, stderr }, refusal: string): void {
  expect(stderr).toMatch(/^big-bang: program\.ts(:\d+)?: [^\n]+\n$/);
  expect([status, stderr]).toEqual([1, expect.stringContaining(refusal)]);
}

let marked;
beforeAll(async () => {
  const all = ROWS.flatMap(({ files }, n) =>
    Object.entries(files).map(([path, data]) => [`row${n}/${path}`, data]),
  );
  marked = await grade(COUNTER, folderOf(Object.fromEntries(all)));
});

describe.each(ROWS.map((row, n): [string, Row, number] => [row.name, row, n]))(
  "%s",
  (name, { files, refusal, isForSeveral }, n) => {
    test("in grade", () => {
      const { score, output } = marked.resultsOf(`row${n}`);
      // A film has no keys, and so does not earn the 2 points for one.
      const full = name === "a call of animate" ? 5 : 7;
      const reason = isForSeveral ? UNPLAYED : refusal;
      expect({ score, output }).toEqual({
        score: reason ? 0 : full,
        output: expect.stringContaining(reason ?? "points on the visible items"),
      });
    });

    test("in replay", async () => {
      const folder = folderOf({ ...files, "t.json": isForSeveral ? SHARED_TRACE : TRACE });
      const result = await node(folder, [COMMAND, "replay", "t.json"]);
      if (refusal) expectRefusal(result, refusal);
      else expect(result).toEqual({ status: 0, stdout: "4\n", stderr: "" });
    });

    test("in build", async () => {
      const folder = folderOf(files);
      const result = await node(folder, [COMMAND, "build", "--out", "game.html"]);
      if (refusal) return expectRefusal(result, refusal);
      expect(result).toMatchObject({ status: 0, stderr: "" });
      const page = await open(pathToFileURL(join(folder, "game.html")).href);
      await expectPlaying(page, ".big-bang-failure");
    });

    test("in dev", async () => {
      const page = await open(await startDev(COMMAND, folderOf(files)));
      if (refusal) await textOf(page, "main").toContain(refusal);
      else await expectPlaying(page, ".banner[role=alert]");
    });

    test("in the playground", async () => {
      const kept = (isKept, read) =>
        Object.fromEntries(
          Object.entries(files)
            .filter(([path]) => isKept(path))
            .map(([path, data]) => [path, read(Buffer.from(data))]),
        );
      // The next row shares this page, and must not find this one's game still playing.
      onTestFinished(async () => textOf(await playground.load('"gone";'), ".line").toBe('"gone"'));
      const page = await playground.load({
        files: kept(isCodeName, decodeText),
        sprites: kept(isSpriteName, (bytes) => bytes.toString("base64")),
      });
      if (refusal) await textOf(page, ".line.error").toContain(refusal);
      else await expectPlaying(page, ".line.error");
    });
  },
);

function assignmentOf(rubric: string, others = {}): string {
  const manifest = readFileSync(join(COUNTER, "assignment.json"));
  return folderOf({ "assignment.json": manifest, "rubric.ts": rubric, ...others });
}

test("a rubric finds one of two red bricks that touch", async () => {
  const rubric = `export default [{ name: "bricks", points: 1, async judge(submission) {
    const frame = await submission.start();
    return (await frame.shapesIn(frame.find("brick"))).length + " shape";
  } }];`;
  const program = `import { beside, label, rectangle } from "big-bang-ts";
    const brick = label("brick", rectangle(40, 20, "solid", "red"));
    export default { initial: 0, toDraw: () => beside(brick, brick) };`;
  const { resultsOf } = await grade(assignmentOf(rubric), folderOf({ "ann/program.ts": program }));
  expect(resultsOf("ann").tests[0].output).toBe("1 shape");
});

test("the functions and tests of a file that awaits the end of its game are marked", async () => {
  const rubric = `import { testItems } from "big-bang-ts/course";
    export default [
      { name: "next", points: 1, judge: async (submission) => String(await submission.call("next", 1)) },
      ...testItems({ tests: "a.test.ts", replaces: ["next"], solutions: ["right.ts"],
        faults: { "no change": "wrong.ts" }, points: { passing: 2, eachFault: 4 } }),
    ];`;
  const assignment = assignmentOf(rubric, {
    "right.ts": "export const next = (n) => n + 1;",
    "wrong.ts": "export const next = (n) => n;",
  });
  const work = folderOf({
    "ann/program.ts": `import { bigBang, square } from "big-bang-ts";
      export const next = (n) => n + 1;
      const program = { initial: 0, onTick: next, toDraw: () => square(9, "solid", "red") };
      export { program as default };
      await bigBang(program).done;`,
    "ann/a.test.ts": `import { expect, test } from "vitest";
      import program, { next } from "./program.ts";
      test("counts", () => expect(next(program.initial)).toBe(1));`,
  });
  const { score, tests } = (await grade(assignment, work)).resultsOf("ann");
  expect([score, tests[0].output]).toEqual([7, "2"]);
});
