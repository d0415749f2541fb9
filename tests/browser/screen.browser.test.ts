import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium();
const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

const pixel = (page: Page, x: number, y: number) =>
  page.evaluate(
    (at) => [
      ...document
        .querySelector("canvas")
        .getContext("2d")
        .getImageData(...at, 1, 1).data,
    ],
    [x, y],
  );

const sizes = (page: Page) =>
  page
    .locator("canvas")
    .evaluate((canvas) => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]);

/** Replaces the page's frames and clock with ones that a test winds by hand. */
function takeOverFrames() {
  let [time, id] = [0, 0];
  window.requests = new Map();
  window.requestAnimationFrame = (callback) => (requests.set(++id, callback), id);
  window.cancelAnimationFrame = (request) => requests.delete(request);
  performance.now = () => time;
  window.runFrames = (count, gap) => {
    for (let frame = 0; frame < count; frame += 1) {
      time += gap;
      for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(time);
    }
  };
}

test.each([60, 144, 240])(
  "on a %i Hz screen the clock keeps time, and skips a hidden minute",
  async (hertz) => {
    const { page } = await open();
    await page.evaluate(takeOverFrames);
    const [shown, hidden] = await page.evaluate((rate) => {
      const game = bb.bigBang({
        initial: 0,
        onTick: (n) => n + 1,
        ticksPerSecond: 30,
        toDraw: () => bb.emptyScene(9, 9),
      });
      runFrames(10 * rate, 1000 / rate);
      const before = game.world();
      runFrames(1, 60_000);
      return [before, game.world() - before];
    }, hertz);
    expect(Math.abs(shown - 300)).toBeLessThanOrEqual(1);
    expect(hidden).toBe(1);
  },
);

test("when ticks are slower than the clock, each frame takes one and keys still arrive", async () => {
  const { page } = await open();
  await page.evaluate(() => {
    window.perFrame = [];
    let count = 0;
    const onTick = (keys) => {
      for (const end = performance.now() + 80; performance.now() < end;);
      count += 1;
      return keys;
    };
    window.game = bb.bigBang({
      initial: "",
      onTick,
      onKey: (keys, key) => keys + key,
      toDraw: () => bb.emptyScene(9, 9),
    });
    requestAnimationFrame(function watch() {
      perFrame.push(count);
      count = 0;
      requestAnimationFrame(watch);
    });
  });
  await page.waitForFunction(() => perFrame.filter(Boolean).length > 5);
  await page.keyboard.press("k");
  expect(await page.evaluate(() => [game.world(), Math.max(...perFrame)])).toEqual(["k", 1]);
});

test("with no onTick, the first world is drawn at once, each event redraws, and no frame is asked for", async () => {
  const { page } = await open();
  await page.evaluate(takeOverFrames);
  await page.evaluate(
    () =>
      void bb.bigBang({
        initial: "red",
        onKey: () => "blue",
        toDraw: (color) => bb.square(20, "solid", color),
      }),
  );
  expect(await pixel(page, 5, 5)).toEqual(RED);
  await page.keyboard.press("a");
  expect(await pixel(page, 5, 5)).toEqual(BLUE);
  expect(await page.evaluate(() => requests.size)).toBe(0);
});

test("the canvas keeps its size, and each scene is drawn at its top left on a cleared canvas", async () => {
  const { page } = await open();
  await page.evaluate(() => {
    window.game = bb.bigBang({
      initial: 40,
      onMouse: (_, side) => side,
      toDraw: (side) => bb.square(side, "solid", "red"),
    });
    game.send(bb.mouse(90, 0, "move"));
    game.send(bb.mouse(10, 0, "move"));
  });
  expect([await sizes(page), await pixel(page, 9, 9), await pixel(page, 10, 10)]).toEqual([
    [40, 40, 40, 40],
    RED,
    CLEAR,
  ]);
});

test("a dense screen gets sharp edges and the same layout, also when its density changes", async () => {
  const { page } = await open({ deviceScaleFactor: 2 });
  await page.evaluate(() => {
    const stripes = bb.beside(bb.square(21, "solid", "red"), bb.square(21, "solid", "blue"));
    bb.bigBang({ initial: 0, toDraw: () => stripes, size: { width: 50, height: 30 } });
  });
  expect([await sizes(page), await pixel(page, 41, 5), await pixel(page, 42, 5)]).toEqual([
    [100, 60, 50, 30],
    RED,
    BLUE,
  ]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 900,
    height: 700,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await expect.poll(() => sizes(page)).toEqual([150, 90, 50, 30]);
  expect([await pixel(page, 62, 5), await pixel(page, 63, 5)]).toEqual([RED, BLUE]);
});

test("the final world stays on screen, its text is announced once, and the clock stops", async () => {
  const { page } = await open();
  await page.evaluate(takeOverFrames);
  const [spoken, waiting] = await page.evaluate(() => {
    bb.bigBang({
      name: "Countdown",
      initial: 100,
      onTick: (n) => n - 1,
      stopWhen: (n) => n === 0,
      toDraw: () => bb.square(200, "solid", "red"),
      lastScene: () =>
        bb.overlay(bb.text("You <win>", 20, "white"), bb.square(200, "solid", "blue")),
    });
    const observer = new MutationObserver(() => undefined);
    observer.observe(document.querySelector("[aria-live]"), { childList: true });
    runFrames(600, 16);
    return [
      observer.takeRecords().map(({ addedNodes }) => addedNodes[0].textContent),
      requests.size,
    ];
  });
  expect([spoken, waiting, await pixel(page, 5, 5)]).toEqual([["You <win>"], 0, BLUE]);
  expect(await page.getByRole("img", { name: "Countdown" }).count()).toBe(1);
});

test("describe replaces the scene's texts, and the latest description is the one that is left", async () => {
  const { page } = await open();
  await page.evaluate(
    () =>
      void bb.bigBang({
        initial: "",
        onKey: (s, key) => s + key,
        describe: (s) => `typed ${s}`,
        toDraw: () => bb.text("x", 9, "red"),
      }),
  );
  await page.keyboard.type("abc");
  await expect.poll(() => page.textContent("[aria-live]")).toBe("typed abc");
});

test("animate counts real ticks, inside the parent that it is given", async () => {
  const { page } = await open();
  await page.evaluate(() => {
    const parent = document.body.appendChild(document.createElement("main"));
    window.film = bb.animate((t) => bb.square(20, "solid", t < 3 ? "red" : "blue"), { parent });
  });
  await expect.poll(() => pixel(page, 5, 5)).toEqual(BLUE);
  expect(await page.locator("main canvas").count()).toBe(1);
});
