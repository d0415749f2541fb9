import * as library from "big-bang-ts";
import { expect, test, vi } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { useFirefox } from "../support/use-firefox.ts";
import { lastSamples, overhear, samplesIn } from "./overhear.ts";
import { addressOf, wav } from "./wav-files.ts";

const openChromium = useChromium({ debugging: "src/tools/debugger/index.ts" });
const openFirefox = useFirefox();

/** Runs in the page. The music lasts 2 seconds, or 3 after "m". "q" ends the game with 50. */
function defineProgram() {
  const effects = {
    a: () => bb.fadeOut(bb.slide("C4", "G5", 0.05, "square")),
    l: (count) => bb.scaleVolume(9, bb.tone(200 + count, 40)),
    q: () => bb.tone("C4", 50),
  };
  window.programOf = () => ({
    initial: "",
    onKey: (keys, key) => keys + key,
    toDraw: () => bb.emptyScene(200, 100),
    toSound: (_, event, keys) =>
      (event.kind === "key" && effects[event.key]?.(keys.length)) || bb.silence,
    toMusic: (keys) => bb.tone("A4", keys.includes("m") ? 3 : 2),
    stopWhen: (keys) => keys.endsWith("q"),
  });
}

const poll = (page, ask) => expect.poll(() => page.evaluate(ask), { timeout: 30_000 });

test("a game's sounds reach the loudspeakers, within limits, and only when they should", async () => {
  const { page: first, errors } = await openChromium();
  // To the browser, a test's own script is a gesture. So this page starts its game by itself.
  const page = await first.context().newPage();
  for (const script of [overhear, defineProgram]) await page.addInitScript(script);
  await page.addInitScript(() =>
    addEventListener("load", async () => {
      while (!window.bb) await new Promise(requestAnimationFrame);
      window.game = bb.bigBang(programOf());
      game.send(bb.press("a"));
      console.log(`${sources.length} sources, ${document.querySelector("button").textContent}`);
    }),
  );
  const [line] = await Promise.all([page.waitForEvent("console"), page.goto(first.url())]);
  expect(line.text()).toBe("0 sources, Mute");

  await page.keyboard.press("x");
  expect(await page.evaluate(() => [playing(), sources[0].loop])).toEqual([[2], true]);
  await poll(page, () => meter.latest).toBeCloseTo(0.25 / 2, 3);
  await page.keyboard.press("a");
  const effect = library.fadeOut(library.slide("C4", "G5", 0.05, "square"));
  expect(await lastSamples(page)).toEqual(samplesIn(library.toWav(effect)));
  expect(await page.evaluate(() => playing()), "the music goes on").toEqual([2, 0.05]);
  await page.keyboard.press("m");
  expect(await page.evaluate(() => [playing(), sources.at(-1).offset])).toEqual([[0.05, 3], 0]);

  await page.keyboard.type("l".repeat(15));
  expect(await page.evaluate(() => playing().filter((seconds) => seconds === 40))).toHaveLength(12);
  await poll(page, () => meter.peak).toBeGreaterThan(0.65);
  expect(await page.evaluate(() => meter.peak)).toBeLessThan(0.7001);

  const long = () => playing().filter((seconds) => seconds > 1);
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const [quieten, restore] of [
    [() => page.evaluate(() => game.pause()), () => page.evaluate(() => game.resume())],
    [() => page.evaluate(setHidden, true), () => page.evaluate(setHidden, false)],
    [() => click("Mute"), () => click("Unmute")],
  ]) {
    await quieten();
    await page.evaluate(() => game.send(bb.press("l")));
    expect(await page.evaluate(long)).toEqual([]);
    await poll(page, () => meter.latest).toBe(0);
    await restore();
    expect(await page.evaluate(long)).toEqual([3]);
    expect(await page.evaluate(() => sources.at(-1).offset), "it keeps its place").not.toBe(0);
  }

  await page.keyboard.press("q");
  expect(await page.evaluate(long), "the last effect outlasts the music").toEqual([50]);
  await click("Mute");
  expect(await page.evaluate(long)).toEqual([]);
  await page.reload();
  await page.getByRole("button", { name: "Unmute" }).waitFor();
  await page.keyboard.press("a");
  expect(await page.evaluate(() => [game.world(), sources.length])).toEqual(["aa", 0]);
  expect(errors).toEqual([]);
});

test("a gesture that sends no event, as a gamepad's button is to Chrome, starts the audio too", async () => {
  const { page } = await openChromium();
  for (const script of [overhear, defineProgram]) await page.evaluate(script);
  const [before, after] = await page.evaluate(() => {
    const activation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    const game = bb.bigBang(programOf());
    return [false, true].map((hasBeenActive) => {
      Object.assign(activation, { hasBeenActive });
      game.send(bb.press("a"));
      return playing();
    });
  });
  expect([before, after]).toEqual([[], [2, 0.05]]);
});

test("the debugger plays a live game and its ending, and is silent in the past", async () => {
  const { page, errors } = await openChromium();
  for (const script of [overhear, defineProgram]) await page.evaluate(script);
  await page.evaluate(() => void (window.tool = debugging.debug(programOf())));
  await page.getByRole("button", { name: "Mute" }).waitFor();
  await page.keyboard.press("l");
  await poll(page, () => playing()).toEqual([2, 40]);
  await page.keyboard.press("Alt+p");
  await poll(page, () => playing()).toEqual([]);
  await page.keyboard.press("Alt+p");
  await page.keyboard.press("q");
  await poll(page, () => playing()).toEqual([50]);
  await page.getByRole("slider").press("Home");
  await poll(page, () => playing()).toEqual([]);
  expect(errors).toEqual([]);
});

/** Runs anywhere: a sound with every kind of note and operation, as a file. */
async function medley([address]) {
  const waves = ["sine", "square", "triangle", "sawtooth"];
  const parts = waves.flatMap((wave, at) => [
    bb.tone(`F#${at + 2}`, 0.11, wave),
    bb.slide(97.3 * (at + 1), "Bb7", 0.13, wave),
  ]);
  const drums = bb.inOrder(bb.noise(0.2), bb.rest(0.01), await bb.loadSound(address));
  const both = bb.together(bb.inOrder(...parts), bb.fadeOut(drums));
  const whole = bb.inOrder(bb.transpose(-3.7, both), bb.scaleVolume(7.1, bb.fadeOut(both)));
  const digest = await crypto.subtle.digest("SHA-256", bb.toWav(whole));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

test("toWav gives the same bytes in Node, Chromium and Firefox", async () => {
  const job = [addressOf(wav({ bits: 24, channels: 2 }))];
  vi.stubGlobal("bb", library);
  const inNode = await medley(job).finally(() => vi.unstubAllGlobals());
  for (const page of [(await openChromium()).page, await openFirefox()]) {
    expect(await page.evaluate(medley, job)).toBe(inNode);
  }
});
