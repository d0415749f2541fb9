import { mouse, parseTrace, press, release } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { violations } from "../playground/accessibility.ts";
import { downloadFrom } from "../support/browser.ts";
import { useChromium } from "../support/use-chromium.ts";

const openPage = useChromium({
  together: "src/together/index.ts",
  debugging: "src/tools/debugger/index.ts",
});

const LAPTOP = { viewport: { width: 1366, height: 680 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A game with no clock, whose world is a line for each call of a handler, also kept in `log`. */
async function start(how: string, options: object = LAPTOP, players = { min: 2, max: 3 }) {
  const visit = await openPage(options);
  await visit.page.evaluate(
    ([how, players]) => {
      const noted = (world, line) => (window.log = [...world, line]);
      window.log = [];
      window.program = {
        name: "Log",
        players,
        initial: [],
        controls: { left: "Left", right: "Right" },
        onJoin: (world, player) => noted(world, `${player} joins`),
        onLeave: (world, player) => noted(world, `${player} leaves`),
        onKey: (world, key, player) => (key === "!" ? undefined : noted(world, `${player}+${key}`)),
        onRelease: (world, key, player) => noted(world, `${player}-${key}`),
        onMouse: (world, x, y, action, player) =>
          action === "button-down" ? noted(world, `${player} at ${Math.round(x / 100)}`) : world,
        toDraw: (_, player) =>
          bb.overlay(bb.text(`I am ${player}`, 60, "black"), bb.emptyScene(600, 400)),
      };
      const parent = document.body.appendChild(document.createElement("main"));
      parent.innerHTML = '<h1 style="position: absolute; left: -99em">Log</h1>';
      window.game = { ...together, ...debugging }[how](program, { parent });
    },
    [how, players] as const,
  );
  return visit;
}

const logOf = (page: Page) => expect.poll(() => page.evaluate(() => log.slice(2).join(", ")));
const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const canvasOf = (page: Page, player: number) => page.getByLabel(`Log, player ${player}`);
const captions = (page: Page) =>
  expect.poll(() => page.locator(".big-bang-caption").allInnerTexts());

describe.each(["playTogether", "debug"])("under %s", (how) => {
  test("Tab or a click gives the keys to another player, and the last one lets go", async () => {
    const { page, errors } = await start(how);
    await captions(page).toEqual(["Player 1 has the keys", "Player 2"]);
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("Tab");
    await page.keyboard.up("ArrowLeft");
    await captions(page).toEqual(["Player 1", "Player 2 has the keys"]);
    await page.keyboard.down("a");
    await canvasOf(page, 1).click();
    await logOf(page).toBe("1+left, 1+\t, 1-left, 1-\t, 2+a, 1 at 3, 2-a");
    expect(await page.locator(".big-bang-speech").allTextContents()).toEqual(["I am 1", "I am 2"]);
    expect(await page.locator('.big-bang-speech[aria-live="polite"]').allTextContents()).toEqual([
      "I am 1",
    ]);
    expect([errors, await violations(page)]).toEqual([[], []]);
  });

  test("players come and go, and a delayed input of one who has gone never arrives", async () => {
    const { page, errors } = await start(how);
    await click(page, "Add a player");
    expect(await page.getByText("Add a player").getAttribute("aria-disabled")).toBe("true");
    await page.keyboard.down("a");
    await page.getByLabel("Delay").fill("1000");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await canvasOf(page, 1).focus();
    await page.keyboard.press("b");
    await click(page, "Remove player 1");
    await page.keyboard.press("c");
    await click(page, "Add a player");
    const before = "3 joins, 1+a, 1-a, 1 leaves, 4 joins";
    await logOf(page).toBe(before);
    await page.clock.runFor(1000);
    await logOf(page).toBe(`${before}, 2+c, 2-c`);
    await captions(page).toEqual(["Player 2 has the keys", "Player 3", "Player 4"]);
    expect(errors).toEqual([]);
  });

  test("a gamepad follows the keys", async () => {
    const { page } = await start(how);
    await canvasOf(page, 2).focus();
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ buttons: [], axes: [-1, 0] }];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await logOf(page).toMatch(/^(2\+left(, )?)+$/);
  });

  test("on a phone, a tap enlarges one of eight, and the buttons are that player's", async () => {
    const { page } = await start(how, PHONE, { min: 8, max: 8 });
    await page.locator('[data-player="7"]').tap();
    await page.getByRole("button", { name: "Left" }).tap();
    await canvasOf(page, 7).tap();
    await logOf(page).toMatch(/8 joins, 7\+left, 7-left, 7 at 3$/);
    expect((await canvasOf(page, 7).boundingBox()).width).toBeGreaterThan(290);
    const { y, height } = await page.getByRole("button", { name: "Left" }).boundingBox();
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(640);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("eight panes and their buttons are all in view on a laptop", async () => {
  const { page } = await start("playTogether", LAPTOP, { min: 8, max: 8 });
  expect((await canvasOf(page, 8).boundingBox()).width).toBeGreaterThan(300);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(680);
});

test("a failure is shown once, with its trace, and ends the game", async () => {
  const { page, errors } = await start("playTogether");
  await click(page, "Remove player 1");
  await page.keyboard.press("!");
  await page.keyboard.press("a");
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([
    expect.stringMatching(/onKey.*from player 2/),
  ]);
  const { text } = await downloadFrom(page, "Save the trace");
  expect(parseTrace(text).right.events).toEqual([join(1), join(2), leave(1), by(2, press("!"))]);
  expect(await page.evaluate(() => game.done.catch(({ name }) => name))).toBe("BigBangError");
  expect(errors).toHaveLength(1);
});

test("only the chosen pane is heard, and the page has one mute button", async () => {
  const { page } = await openPage();
  await page.evaluate(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      heard.push(`${this.loop ? "music" : "effect"} ${this.buffer.duration}`);
      start.apply(this, given);
    };
    together.playTogether({
      name: "Log",
      players: { min: 2, max: 2 },
      initial: 0,
      onKey: (n) => n + 1,
      toDraw: () => bb.emptyScene(99, 99),
      toSound: (_, { event }, __, player) =>
        event?.kind === "key" ? bb.tone(440, player) : bb.silence,
      toMusic: (_, player) => bb.tone(220, player),
    });
  });
  await canvasOf(page, 1).click();
  await canvasOf(page, 2).click();
  await page.keyboard.press("a");
  expect(await page.evaluate(() => heard)).toEqual(["music 1", "music 2", "effect 2"]);
  expect(await page.getByRole("button", { name: "Mute" }).count()).toBe(1);
});

test("in the debugger, panes come and go with the step, and an edit can take them away", async () => {
  const { page, errors } = await start("debug");
  const events = [join(1), join(2), by(2, mouse(1, 1, "move")), leave(1), by(2, release("a"))];
  await page.evaluate((events) => game.open({ seed: 0, events }), events);
  await captions(page).toEqual(["Player 2 has the keys"]);
  await page.getByRole("option", { name: "join(2)" }).click();
  await expect
    .poll(() => page.locator(".big-bang-speech").allTextContents())
    .toEqual(["I am 1", "I am 2"]);
  expect(await page.getByText("Add a player").getAttribute("aria-disabled")).toBe("true");
  await page.getByRole("option", { name: "start" }).click();
  await captions(page).toEqual([]);
  await click(page, "Play from here");
  await captions(page).toEqual(["Player 1 has the keys", "Player 2"]);
  await page.evaluate(() => game.load({ initial: 0, toDraw: () => bb.emptyScene(9, 9) }));
  await captions(page).toEqual([]);
  expect([await page.locator(".bbd-stage canvas").count(), errors]).toEqual([1, []]);
});
