import { expect, test } from "vitest";
import { heapOf } from "../support/heap.ts";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium();
const KILOBYTE = 1000;

/** Runs in the page: keeps the frames, timers and listeners that are live, and counts canvas calls. */
function watchWork() {
  window.waiting = new Set();
  for (const [start, cancel] of [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setTimeout", "clearTimeout"],
  ]) {
    const [realStart, realCancel] = [window[start].bind(window), window[cancel].bind(window)];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        (...values) => (waiting.delete(start + id), callback(...values)),
        ...rest,
      );
      waiting.add(start + id);
      return id;
    };
    window[cancel] = (id) => (waiting.delete(start + id), realCancel(id));
  }
  window.setInterval = () => waiting.add("an interval");

  window.listeners = new Set();
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    listeners.add({ target: this, type, listener });
    addEventListener.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    for (const one of listeners) {
      if (one.target === this && one.type === type && one.listener === listener)
        listeners.delete(one);
    }
    removeEventListener.call(this, type, listener, options);
  };

  window.strokes = 0;
  const { prototype } = CanvasRenderingContext2D;
  for (const name of ["clearRect", "fillRect", "fill", "stroke", "drawImage"]) {
    const real = prototype[name];
    prototype[name] = function (...values) {
      strokes += 1;
      real.apply(this, values);
    };
  }
}

/** Runs in the page: defines a program with every kind of input, and text and colours that change. */
function defineProgram() {
  window.program = {
    initial: { n: 0, trail: [] },
    onTick: ({ n, trail }) => ({ n: n + 1, trail: [{ x: n % 90 }, ...trail.slice(0, 4)] }),
    onKey: (world) => ({ ...world }),
    onMouse: (world) => world,
    onLoad: (world) => world,
    toSave: () => "",
    controls: { left: "move left" },
    toDraw: ({ n }) => {
      const paint = bb.color(n % 256, (n >> 8) % 256, (n >> 16) % 256);
      return bb.placeImage(bb.text(String(n), 9, paint), n % 90, 50, bb.emptyScene(100, 100));
    },
  };
}

async function pageWith(...setups) {
  const { page } = await open();
  for (const setup of [defineProgram, ...setups]) await page.evaluate(setup);
  return page;
}

test.each([
  ["has no onTick", () => bb.bigBang({ ...program, onTick: undefined }).send(bb.press("a"))],
  ["is paused", () => bb.bigBang(program).pause()],
  ["has been stopped", () => bb.bigBang(program).stop()],
  ["has met stopWhen", () => bb.bigBang({ ...program, stopWhen: ({ n }) => n === 3 }).done],
  ["has failed", () => bb.bigBang({ ...program, onTick: () => NaN }).done.catch(() => undefined)],
])("a game that %s comes to wait for no frame and no timer", async (_, start) => {
  const page = await pageWith(watchWork);
  await page.evaluate(start);
  expect(await page.evaluate(() => strokes)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => [...waiting])).toEqual([]);
});

test("a world that stays the same is not drawn, and a scene that stays the same is not painted", async () => {
  const page = await pageWith(watchWork);
  const counts = await page.evaluate(() => {
    let drawings = 0;
    const game = bb.bigBang({ ...program, toDraw: (world) => (drawings++, program.toDraw(world)) });
    return [bb.mouse(1, 1, "move"), bb.press("a"), bb.ticks(1)].map((event) => {
      drawings = strokes = 0;
      game.send(event);
      return [drawings, strokes > 0];
    });
  });
  expect(counts).toEqual([
    [0, false],
    [1, false],
    [1, true],
  ]);
});

test("a million ticks take no more memory than their checksums", async () => {
  const page = await pageWith(() => void (window.game = bb.bigBang(program)).pause());
  const play = (ticks) =>
    page.evaluate((count) => {
      for (let done = 0; done < count; done += 50) game.send(bb.ticks(50));
    }, ticks);
  await play(200_000);
  const before = await heapOf(page);
  await play(1_000_000);
  const checksums = 10_000 * 64;
  expect((await heapOf(page)) - before).toBeLessThan(checksums + 400 * KILOBYTE);
  expect(await page.evaluate(() => game.trace().events.length)).toBe(1);
});

test.each([
  ["texts", 30_000, (n) => bb.text(`the text number ${n}`, 9, "red")],
  ["long texts", 300, (n) => bb.text(String(n).repeat(999), 9, "red")],
  ["colours", 300_000, (n) => bb.square(9, "solid", bb.color(n % 256, (n >> 8) % 256, n >> 16))],
  ["bitmaps", 1500, (n) => bb.rotate(n, bb.freeze(bb.square(40, "solid", "red")))],
  ["crowds", 3, () => bb.beside(...Array(50_000).fill(bb.circle(0.001, "solid", "red")))],
])("what is remembered of %s is bounded", async (_, count, make) => {
  const page = await pageWith(`window.make = ${make}`);
  const show = (from, to) =>
    page.evaluate(
      ([first, last]) => {
        const toDraw = (n) => (n < 0 ? bb.emptyScene(50, 50) : make(n));
        window.game ??= bb.bigBang({ initial: -1, onMouse: (_, n) => n, toDraw });
        // Every one is built, and up to 300 of them are painted too.
        for (let n = first; n < last; n += 1) {
          if (n % Math.ceil(last / 300) === 0) game.send(bb.mouse(n, 0, "move"));
          else make(n);
        }
        for (const blank of [-2, -3]) game.send(bb.mouse(blank, 0, "move"));
      },
      [from, to],
    );
  await show(0, 0);
  const before = await heapOf(page);
  await show(0, count);
  expect((await heapOf(page)) - before).toBeLessThan(1500 * KILOBYTE);
});

test("starting and stopping 1,000 games leaves no listener, timer or game behind", async () => {
  const page = await pageWith(watchWork);
  const playMany = (count) =>
    page.evaluate((games) => {
      let most = 0;
      for (let done = 0; done < games; done += 1) {
        const parent = document.body.appendChild(document.createElement("div"));
        const game = bb.bigBang(program, { parent });
        game.send(bb.ticks(1));
        most = Math.max(most, listeners.size);
        game.stop();
        parent.remove();
      }
      return { most, left: listeners.size + waiting.size };
    }, count);
  await playMany(200);
  const before = await heapOf(page);
  const { most, left } = await playMany(1000);
  expect(most).toBeGreaterThan(10);
  expect(left).toBe(0);
  expect((await heapOf(page)) - before).toBeLessThan(600 * KILOBYTE);
});
