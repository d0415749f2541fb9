import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { heard, startListener } from "./listener.ts";

const open = useChromium({ debugging: "src/tools/debugger/index.ts" });

/** Runs in the page. No driver can plug in a gamepad, so this stands in for the browser's list. */
function installPads() {
  window.pads = [null, null];
  navigator.getGamepads = () => pads;
  const request = requestAnimationFrame;
  let requests = 0;
  window.requestAnimationFrame = (callback) => ((requests += 1), request(callback));
  const frames = () => new Promise((resolve) => request(() => request(resolve)));
  window.asksForFrames = async () => {
    await frames();
    requests = 0;
    await frames();
    return requests > 0;
  };
  /** Puts the pad in a slot into this state, plugging it in if need be. */
  window.hold = (down = [], axes = [0, 0], slot = 1) => {
    const isNew = pads[slot] === null;
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    pads[slot] = { buttons, axes };
    if (isNew) dispatchEvent(new Event("gamepadconnected"));
    return frames();
  };
}

async function withPads(...programs) {
  const { page, errors } = await open();
  await page.evaluate(installPads);
  for (const each of programs) await page.evaluate(startListener, { keyRepeat: false, ...each });
  const hold = (...state) => page.evaluate((given) => hold(...given), state);
  const isLooking = () => page.evaluate(() => asksForFrames());
  return { page, errors, hold, isLooking, said: async () => (await page.evaluate(heard)).join() };
}

const listing = (...keys) => ({ controls: Object.fromEntries(keys.map((key) => [key, "act"])) });

test("the pad and the stick are the arrows, the buttons are the other keys, and all are recorded", async () => {
  const { page, hold, said } = await withPads(listing("left", " ", "a", "d"));
  for (const button of [12, 13, 14, 15, 0, 1, 2, 3, 16]) {
    await hold([button]);
    await hold([]);
  }
  expect(await said()).toBe("+up,-up,+down,-down,+left,-left,+right,-right,+ ,- ,+a,-a,+d,-d");
  expect(await page.evaluate(() => games[0].trace().events.slice(0, 2))).toEqual([
    { kind: "key", key: "up" },
    { kind: "release", key: "up" },
  ]);
});

test("a drifting or trembling stick presses nothing, and a second pad does not press twice", async () => {
  const { hold, said } = await withPads({});
  await hold([], [0.3, -0.4]);
  expect(await said()).toBe("");
  for (const x of [0.55, 0.45, 0.55, 0.4]) await hold([], [x, 0]);
  await hold([15], [], 0);
  await hold([], [0, -1]);
  expect(await said()).toBe("+right,+up");
  await hold([], [], 0);
  expect(await said()).toBe("+right,+up,-right");
});

test.each([
  [["w", "a", "s", "d", " "], "+w,+a,+ "],
  [["a", "d", "p"], "+up,+a,+p"],
  [["w", "s", "up", "down"], "+up,+left,+w"],
  [["a", "b"], "+up,+left,+a"],
])("with the controls %o, up, left and the first button are %s", async (keys, expected) => {
  const { hold, said } = await withPads(listing(...keys));
  await hold([12, 14, 0]);
  expect(await said()).toBe(expected);
});

test("a held button repeats as a key does, until it is let go", async () => {
  const { hold, said } = await withPads({ keyRepeat: true });
  await hold([14]);
  await expect.poll(said).toMatch(/^\+left,\+left,\+left/);
  await hold([]);
  expect(await said()).toMatch(/^(\+left,)+-left$/);
});

test("only a running game with a pad asks for frames, and a pause or unplugging lets go", async () => {
  const { page, hold, isLooking, said } = await withPads({});
  expect(await isLooking()).toBe(false);
  await hold([14]);
  expect(await isLooking()).toBe(true);
  await page.evaluate(() => games[0].pause());
  await hold([15]);
  expect([await isLooking(), await said()]).toEqual([false, "+left,-left"]);
  await page.evaluate(() => games[0].resume());
  await hold([15]);
  await page.evaluate(() => pads.fill(null));
  expect([await isLooking(), await said()]).toEqual([false, "+left,-left,+right,-right"]);
  await hold([]);
  await page.evaluate(() => games[0].stop());
  expect(await isLooking()).toBe(false);
});

test("of two games, the one with the focus has the pad", async () => {
  const { page, hold } = await withPads({}, {});
  await hold([14]);
  await page.locator("canvas").last().focus();
  await hold([14]);
  expect(await page.evaluate(() => games.map((game) => game.world()))).toEqual([
    ["+left", "-left"],
    ["+left"],
  ]);
});

test("the debugger records a pad as keys", async () => {
  const { page, hold, isLooking } = await withPads();
  await page.evaluate(() => {
    debugging.debug({ initial: 0, onKey: (n) => n + 1, toDraw: () => bb.emptyScene(99, 99) });
  });
  await hold([12]);
  await page.getByRole("option", { name: 'press("up")' }).first().waitFor();
  await page.getByRole("button", { name: "Pause" }).click();
  expect(await isLooking()).toBe(false);
});

test("in a frame whose policy forbids gamepads, the keyboard still plays", async () => {
  const { page, errors } = await open();
  await page.evaluate(() => {
    const frame = Object.assign(document.createElement("iframe"), { allow: "gamepad 'none'" });
    document.body.append(Object.assign(frame, { src: location.href }));
    return new Promise((resolve) => (frame.onload = resolve));
  });
  const [, frame] = page.frames();
  await expect(frame.evaluate(() => navigator.getGamepads())).rejects.toThrow(/policy/);
  await frame.evaluate(startListener, {});
  await frame.locator("canvas").press("a");
  expect(await frame.evaluate(heard)).toEqual(["+a", "-a"]);
  expect(errors).toEqual([]);
});
