import { expect, test } from "vitest";
import { parseTrace, press } from "big-bang-ts";
import { downloadFrom } from "../support/browser.ts";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium();
const PROGRAM = "initial: { ball: { x: 0 } }, toDraw: () => bb.emptyScene(50, 50)";

test.each([
  ["() => {}", 'onKey returned nothing on the key "x"'],
  [
    "(w) => ({ ball: { x: w.ball.y + 1 } })",
    'onKey made NaN ("not a number") at world.ball.x on the key "x"',
  ],
  [
    "(w) => { 'use strict'; w.ball.x = 1; return w }",
    'onKey tried to mutate the world on the key "x": world.ball.x',
  ],
  ["() => { throw new Error('<img src=x>') }", 'onKey failed on the key "x": <img src=x>'],
])("when onKey is %s, the game stops, says why, and offers the trace", async (onKey, words) => {
  const { page } = await open();
  await page.evaluate(`void bb.bigBang({ ${PROGRAM}, onKey: ${onKey} })`);
  await page.keyboard.type("xy");
  expect(await page.getByRole("alert").textContent()).toContain(words);
  const { name, text } = await downloadFrom(page, "Save the trace");
  expect(name).toBe("world.trace.json");
  expect(parseTrace(text)).toMatchObject({ right: { events: [press("x")] } });
});

test.each([
  ["onTik: () => 0", 'bigBang: a program has no field "onTik". Did you mean "onTick"?'],
  ["checkWith: () => false", "The initial world fails checkWith"],
  [
    "toDraw: () => 'hello'",
    'toDraw returned "hello" on the initial world. It must return an image.',
  ],
  ["toDraw: () => bb.circle(5, 'solid', 'purpel')", 'Did you mean "purple"?'],
  [
    "size: { width: 1e5, height: 1 }",
    "the canvas would be 100000 × 1, but a side can be at most 8192",
  ],
])("a program with %s says on the page why it cannot start", async (field, words) => {
  const { page } = await open();
  await page.evaluate(`try { bb.bigBang({ ${PROGRAM}, ${field} }) } catch {}`);
  expect(await page.getByRole("alert").textContent()).toContain(words);
});

test("a parent that is not in the page is refused", async () => {
  const { page } = await open();
  const start = page.evaluate(
    `bb.bigBang({ ${PROGRAM} }, { parent: document.getElementById("gmae") })`,
  );
  await expect(start).rejects.toThrow("expects an element of the page as the parent, given null");
});

test("an empty first scene, which leaves nothing to see, is pointed out", async () => {
  const { page } = await open();
  await page.evaluate(() => void bb.animate((radius) => bb.circle(radius, "solid", "red")));
  expect(await page.getByRole("note").textContent()).toContain("Draw on an emptyScene");
});
