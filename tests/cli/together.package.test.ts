// A game for several under dev, build, replay and grade. tests/project/ has the ways to write one.
import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { pathToFileURL } from "node:url";
import { imageToColorList, loadBitmap, press, serializeTrace, ticks } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readPage } from "../../src/tools/relay/page.ts";
import { startRelay } from "../../src/tools/relay/server.ts";
import { COUNTER, counter, folderOf, grade, inCheckout } from "../grader/command.ts";
import { launchChromium, visit } from "../support/browser.ts";
import { node } from "../support/installed.ts";
import { startDev } from "./dev-server.ts";

const COMMAND = inCheckout("dist/tools/cli/main.js");

/** The world is who pressed last. Player 1 sees red, and the others blue. */
const game = (ending = "export default program;") => ({
  "program.ts": `import { checkExpect, square } from "big-bang-ts";
    import { playTogether } from "big-bang-ts/together";
    import { SIZE } from "./size.ts";
    const program = { players: { min: 2, max: 3 }, initial: 0,
      onKey: (_: number, __: string, player: number) => player,
      toDraw: (_: number, player: number) => square(SIZE, "solid", player === 1 ? "red" : "blue"),
      describe: (last: number, player: number) => player + " saw " + last };
    ${ending}`,
  "size.ts": "export const SIZE = 80;",
});

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(address: string): Promise<Page> {
  const { page } = await visit(browser, address);
  onTestFinished(() => page.context().close());
  return page;
}

async function relayOf(pagePath?: string): Promise<string> {
  const relay = await startRelay({
    host: "127.0.0.1",
    port: 0,
    page: pagePath && readPage(pagePath),
  });
  onTestFinished(() => relay.close());
  return relay.urls[0];
}

async function built(folder: string): Promise<string> {
  const result = await node(folder, [COMMAND, "build", "--out", "game.html"]);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return joinPath(folder, "game.html");
}

const textsIn = (page: Page, selector: string) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join(" | "));

/** Opens two pages in turn, and has the first see a key of the second's. */
async function expectOneGame(first: string, second: string): Promise<Page> {
  const one = await open(first);
  await textsIn(one, "main").toContain("You are player 1.");
  const two = await open(second);
  await textsIn(two, "main").toContain("You are player 2.");
  await two.locator("canvas").press("a");
  await textsIn(one, ".big-bang-speech").toBe("1 saw 2");
  return one;
}

test("one built page has panes from the disk, and plays through the relay that serves it", async () => {
  const path = await built(folderOf(game()));
  await textsIn(await open(pathToFileURL(path).href), ".big-bang-speech").toBe("1 saw 0 | 2 saw 0");
  const address = `${await relayOf(path)}?room=A`;
  await expectOneGame(address, address);
});

test("dev and build play together through the relay in the code, until an edit parts them", async () => {
  const relay = await relayOf();
  const folder = folderOf(game(`playTogether(program, { relay: "${relay}", room: "A" });`));
  const path = await built(folder);
  const dev = await expectOneGame(await startDev(COMMAND, folder), pathToFileURL(path).href);
  writeFileSync(joinPath(folder, "size.ts"), "export const SIZE = 81;");
  await textsIn(dev, "main").toContain("another version of the game");
  expect(await dev.locator("canvas").count()).toBe(1);

  folderOf(game(), folder);
  await textsIn(dev, ".bbd-stage .big-bang-speech").toBe("1 saw 0 | 2 saw 0");
  expect(await dev.locator("canvas").count()).toBe(2);
});

test("a built game for one holds nothing of the panes or the relay", async () => {
  const signs = ["big-bang-pane", "WebSocket", "for several players has no field"];
  const signsIn = async (files) => {
    const page = readFileSync(await built(folderOf(files)), "utf8");
    return signs.filter((sign) => page.includes(sign));
  };
  expect(await signsIn(game())).toEqual(signs);
  expect(await signsIn({ "program.ts": counter() })).toEqual([]);
});

test("replay pictures the first player who is there, and refuses the other kind of trace", async () => {
  const events = [join(1), join(2), by(2, press("a"))];
  const folder = folderOf({
    ...game(),
    "one.ts": counter(),
    "both.json": serializeTrace({ seed: 0, events }),
    "second.json": serializeTrace({ seed: 0, events: [...events, leave(1)] }),
    "alone.json": serializeTrace({ seed: 0, events: [ticks(1)] }),
  });
  const replay = (...words) => node(folder, [COMMAND, "replay", ...words]);
  const firstPixel = async (name) => imageToColorList(await loadBitmap(joinPath(folder, name)))[0];
  const [red, blue] = [
    { red: 255, blue: 0 },
    { red: 0, blue: 255 },
  ];

  const result = await replay("second.json", "--png", "end.png", "--gif", "film.gif");
  expect(result).toMatchObject({ status: 0, stdout: "2\n" });
  expect([await firstPixel("film.gif"), await firstPixel("end.png")]).toMatchObject([red, blue]);
  expect((await replay("alone.json")).stderr).toBe(
    "big-bang: alone.json: it is a trace of a game for one player, and this program is for several.\n",
  );
  expect((await replay("both.json", "--program", "one.ts")).stderr).toContain(
    "for several players, and this program is for one.",
  );
});

test("the grader marks its exercises and its recipe, and says why it does not play it", async () => {
  const assignment = folderOf({
    "assignment.json": readFileSync(joinPath(COUNTER, "assignment.json")),
    "exercises.ts": readFileSync(inCheckout("tests/exercises/fixtures/exercises.ts")),
    "rubric.ts": `import { exerciseItems, recipeItems } from "big-bang-ts/course";
      import { largest } from "./exercises.ts";
      export default [
        ...exerciseItems(largest, { definition: 2, examples: 3 }),
        ...recipeItems({ coverage: 4 }),
        { name: "plays", points: 1, judge: async (submission) => void (await submission.start()) },
      ];`,
  });
  const work = folderOf({
    "ann/program.ts": `import { checkExpect, emptyScene } from "big-bang-ts";
      import { playTogether } from "big-bang-ts/together";
      function largest(numbers: number[]) { return Math.max(...numbers); }
      checkExpect(largest([-3, -1]), -1);
      function draw() { return emptyScene(9, 9); }
      checkExpect(draw(), emptyScene(9, 9));
      await playTogether({ players: { min: 2, max: 2 }, initial: 0, toDraw: draw }).done;`,
  });
  const { score, tests } = (await grade(assignment, work)).resultsOf("ann");
  expect(tests.at(-1).output).toContain(
    "for several players, and a rubric can play only a program for one",
  );
  expect(score).toBe(9);
});
