import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { visit } from "../support/browser.ts";
import { scratchFolder } from "../support/installed.ts";
import { violations } from "./accessibility.ts";
import { downloaded, GAME, press, textOf, typeAtEnd, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

const PROGRAM = `import { emptyScene, type KeyEvent } from "big-bang-ts";
import { playTogether, type Player, type SharedProgram } from "big-bang-ts/together";
function pull(rope: number, key: KeyEvent, player: Player): number { return key === "a" ? rope + player : rope; }
const tug: SharedProgram<number> = {
  players: { min: 2, max: 8 }, initial: 0, onKey: pull, controls: { a: "Pull" },
  toDraw: () => emptyScene(600, 400), describe: (rope, player) => player + " sees " + rope,
};
`;
const SPEECH = ".big-bang-speech";

test("a game for several is typed, played in panes in spite of its relay, stepped and run again", async () => {
  const page = await playground.load(`${PROGRAM}playTogether(tug, { relay: "127.0.0.1:9" });`);
  await textOf(page, "#problem-count").toBe("No problems");
  await textOf(page, ".bbd-notice").toContain("The playground has no network");
  await page.locator('[data-player="2"]').click();
  await page.keyboard.down("a");
  await textOf(page, SPEECH).toBe("1 sees 2\n2 sees 2");
  await page.keyboard.up("a");
  await page.getByRole("option", { name: 'by(2, press("a"))' }).click();
  await press(page, "Stepper");
  await textOf(page, "#stepper .trail").toMatch(/^Step 3: .* from player 2pull\(0, "a", 2\)/);
  await page.keyboard.press("Escape");

  await page.getByLabel("On Run, replay this play").check();
  await typeAtEnd(page, '\n"again";');
  await press(page, /^.?\s*Run/);
  await textOf(page, ".line").toContain("again");
  await textOf(page, ".bbd-position").toBe("Step 3 of 4");
  await page.getByLabel("On Run, replay this play").uncheck();
  expect(await violations(page)).toEqual([]);
});

test("eight panes leave the chosen one large, and the debugger's buttons in sight", async () => {
  const page = await playground.load(
    `${PROGRAM}playTogether({ ...tug, players: { min: 8, max: 8 } });`,
  );
  await page.locator('[data-player="8"]').click();
  await page.keyboard.press("a");
  await textOf(page, SPEECH).toContain("8 sees 8");
  expect((await page.locator(GAME).last().boundingBox()).width).toBeGreaterThan(240);
  const stage = await page.locator("#stage").boundingBox();
  const pause = await page.getByRole("button", { name: "Pause" }).boundingBox();
  expect(pause.y + pause.height).toBeLessThanOrEqual(stage.y + stage.height);
});

test("a fault that takes two players opens in the debugger", async () => {
  const page = await playground.load(`${PROGRAM}import { checkProgram } from "big-bang-ts/testing";
    checkProgram({ ...tug, players: { min: 2, max: 2 }, onKey: (all, _, player) => all | player },
      { always: { "not both": (all) => all < 3 } });`);
  await textOf(page, ".bbd-notice").toContain("not both");
  await textOf(page, SPEECH).toBe("1 sees 3\n2 sees 3");
});

test("completion offers playTogether, and imports it", async () => {
  const page = await playground.load("");
  await typeAtEnd(page, "playToget");
  await page.getByRole("option", { name: /^playTogether/ }).click();
  await textOf(page, ".cm-line").toContain('import { playTogether } from "big-bang-ts/together";');
});

test("a downloaded game for several plays in panes", async () => {
  const page = await playground.load(`${PROGRAM}export default tug;`);
  const path = join(scratchFolder(), "game.html");
  writeFileSync(path, (await downloaded(page, "The game")).bytes);
  const game = await visit(page.context().browser(), pathToFileURL(path).href);
  await game.page.locator("canvas").last().press("a");
  await textOf(game.page, SPEECH).toBe("1 sees 2\n2 sees 2");
  expect([game.errors, game.blocked]).toEqual([[], []]);
  await game.page.context().close();
});
