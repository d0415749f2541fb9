// What has to work in a project, whichever versions of the tools it has.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { square, toPng } from "big-bang-ts";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, visit } from "../support/browser.ts";
import { scratchFolder } from "../support/installed.ts";
import { folderOf } from "../grader/command.ts";
import type { Project } from "./project.ts";

const DOT = `data:image/png;base64,${Buffer.from(await toPng(square(8, "solid", "red"))).toString("base64")}`;

const pictureTest = (color: string) => `
import { circle, overlay } from "big-bang-ts";
import "big-bang-ts/vitest";
import { describe, expect, test } from "vitest";

const disc = circle(10, "solid", "${color}");
test("matchers", () => {
  expect(overlay(circle(2, "solid", "${color}"), disc)).toDrawLike(disc);
  expect(circle(10, "solid", "green")).not.toDrawLike(disc);
  expect([overlay(circle(2, "solid", "${color}"), disc)]).toEqual([disc]);
});
describe("a disc", () => {
  test("looks the same", { retry: 1 }, () => expect(disc).toMatchImageSnapshot());
});
`;

const EVERY_ENTRY = `
import { circle } from "big-bang-ts";
import "big-bang-ts/vitest";
import { expect } from "vitest";
export * as course from "big-bang-ts/course";
export * as debug from "big-bang-ts/debugger";
export * as testing from "big-bang-ts/testing";

expect(circle(1, "solid", "red")).toMatchImageSnapshot();
// @ts-expect-error: it takes an image
expect(circle(1, "solid", "red")).toDrawLike("red");
`;

export function testVitest(project: () => Project): void {
  test("the matchers work, and a snapshot is written, held to on a retry, and updated", async () => {
    const { folder, run, succeed, write } = project();
    const snapshots = () => readdirSync(join(folder, "__image_snapshots__/disc.test.ts"));
    write("disc.test.ts", pictureTest("red"));
    expect(await succeed("vitest run disc")).toContain("2 passed");
    expect(snapshots()).toEqual(["a-disc-looks-the-same-c5321e-1.png"]); // in every version
    const before = project().read(`__image_snapshots__/disc.test.ts/${snapshots()[0]}`);

    write("disc.test.ts", pictureTest("blue"));
    const { status, stderr } = await run("vitest run disc");
    expect([status, stderr]).toEqual([1, expect.stringContaining("not look like its snapshot")]);

    await succeed("vitest run disc -u");
    expect(snapshots()).toHaveLength(1);
    expect(project().read(`__image_snapshots__/disc.test.ts/${snapshots()[0]}`)).not.toEqual(
      before,
    );
  });

  test("tsc finds no fault in our types, or in a use of them", async () => {
    project().write("entries.ts", EVERY_ENTRY);
    const { stdout, stderr } = await project().run("tsc");
    // The declarations of other packages are checked too, and their faults are not ours.
    const faults = stdout.split("\n").filter((line) => /^\S/.test(line));
    const ours = faults.filter((line) => !/^node_modules\/(?!big-bang-ts\/dist)/.test(line));
    expect([ours, stderr]).toEqual([[], ""]);
  });
}

export function testVite(project: () => Project): void {
  test("build writes a page that plays, and dev serves one that also reports type errors", async () => {
    const { folder, read, start, succeed, write } = project();
    write("game/slip.ts", 'export { default } from "../program.ts";\nexport const n: number = "";');
    await succeed("big-bang build --out game.html");
    const server = start("big-bang dev game/slip.ts --port 0");
    onTestFinished(() => void server.kill());
    const [greeting] = await Promise.race(
      [server.stdout, server.stderr].map((s) => once(s, "data")),
    );
    expect(String(greeting)).toMatch(/^Open http/);

    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const served = await visit(browser, /http\S+/.exec(String(greeting))[0]);
    await expect
      .poll(() => served.page.textContent("body"))
      .toMatch(/slip\.ts:2:14: Type 'string'/);
    const built = await visit(browser, pathToFileURL(join(folder, "game.html")).href);
    for (const { page, errors } of [served, built]) {
      await expect.poll(() => page.textContent("body")).toContain("Caught: ");
      expect(errors).toEqual([]);
    }
    expect(String(read("game.html"))).not.toContain(folder);
  });

  test("a built game that awaits a sprite plays, and shows no failure", async () => {
    const { folder, succeed, write } = project();
    write(
      "game/waits.ts",
      `import { loadBitmap } from "big-bang-ts";
      const dot = await loadBitmap(${JSON.stringify(DOT)});
      export default { initial: 0, toDraw: () => dot, describe: () => "A dot" };`,
    );
    await succeed("big-bang build game/waits.ts --out waits.html");
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { page } = await visit(browser, pathToFileURL(join(folder, "waits.html")).href);
    await expect.poll(() => page.textContent("main")).toContain("A dot");
    expect(await page.locator(".big-bang-failure").count()).toBe(0);
  });

  test.each([
    ["\n\nconst = 1;", /slip\.ts:3: (Unexpected token|Expected identifier)/],
    ['import "./gone.ts";', /slip\.ts(:1)?: .*\.\/gone\.ts/],
    ['import "left-padd";', /^big-bang: game.slip\.ts: import: cannot find "left-padd"/],
    ['import { square } from "big-bang-ts";\nsquare(-1, "solid", "red");', /slip\.ts:2: square: /],
  ])("building %j gets one line that says where", async (code, expected) => {
    project().write("game/slip.ts", code);
    const { stderr } = await project().run("big-bang build game/slip.ts --out slip.html");
    expect(stderr).toMatch(/^big-bang: [^\n]+\n$/);
    expect(stderr).toMatch(expected);
  });
}

export function testCompiler(project: () => Project): void {
  test("template writes one", async () => {
    const template = await project().succeed("big-bang template program.ts World");
    expect(template).toContain("posnTemplate(world.apple)");
  });

  test("grade marks a program and its tests", async () => {
    await project().succeed("big-bang grade assignment class --out marks");
    expect(JSON.parse(String(project().read("marks/ada/results.json"))).score).toBe(20);
  });
}

export function testGradescope(project: () => Project): void {
  test("the Gradescope zip has all that it needs to give the same mark", async () => {
    const { folder, read, succeed } = project();
    await succeed("big-bang gradescope assignment --out autograder.zip");
    const root = scratchFolder();
    folderOf(unzipSync(read("autograder.zip")), join(root, "source"));
    cpSync(join(folder, "class/ada"), join(root, "submission"), { recursive: true });
    await succeed(`bash ${root}/source/run_autograder`);
    expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")).score).toBe(20);
  });
}

const CARELESS = `export function press(world: any, key: string) {
  world.keys = [key, Math.random()];
  const keys: string[] = world.keys;
  keys.push(key);
}
`;

export function testLint(project: () => Project): void {
  test("the lint preset passes the starter, and each rule finds its fault", async () => {
    project().write("game/careless.ts", CARELESS);
    const { stdout, stderr } = await project().run("eslint -f json game/careless.ts program.ts");
    expect(stderr).toBe("");
    const found = JSON.parse(stdout).map(({ messages }) =>
      messages.map(({ line, ruleId }) => `${line} ${ruleId}`).sort(),
    );
    expect(found).toEqual([
      [
        "1 recipe/key-event",
        "1 recipe/purpose",
        "1 recipe/signature",
        "1 recipe/signature",
        "2 recipe/no-hidden-input",
        "2 recipe/no-mutation",
        "4 recipe/no-mutation",
      ],
      [],
    ]);
  });
}
