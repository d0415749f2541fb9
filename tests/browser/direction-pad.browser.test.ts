import { describe, expect, test } from "vitest";
import { GAME_STYLES } from "../../src/tools/project/html.ts";
import { useChromium } from "../support/use-chromium.ts";
import { heard, startListener } from "./listener.ts";

const open = useChromium();
const ARROWS = ["up", "left", "down", "right"];
const LETTERS = ["w", "a", "s", "d"];

describe.each([
  ["upright", { width: 360, height: 640 }],
  ["on its side", { width: 640, height: 320 }],
])("on a phone held %s", (_, viewport) => {
  async function buttonsFor(keys) {
    const { page } = await open({ viewport, hasTouch: true, isMobile: true });
    await page.evaluate(() => {
      document.head.innerHTML += '<meta name="viewport" content="width=device-width">';
    });
    await page.addStyleTag({ content: GAME_STYLES });
    const controls = Object.fromEntries(keys.map((key) => [key, `go ${key}`]));
    await page.evaluate(startListener, { controls, onMouse: undefined });
    const button = (key) => page.locator(`button[value="${key}"]`);
    const boxes = await Promise.all(keys.map((key) => button(key).boundingBox()));
    return { page, button, boxes: new Map(keys.map((key, at) => [key, boxes[at]])) };
  }

  test.each([
    [["shift", "d", "a", "s", "w", " "], [LETTERS]],
    [["a", "d", "w"], [LETTERS]],
    [["up", "down", "left", "right", " ", "q"], [ARROWS]],
    [
      [...ARROWS, ...LETTERS, " "],
      [ARROWS, LETTERS],
    ],
  ])(
    "%j stand as a direction pad, with every button in view and clear of the others",
    async (keys, pads) => {
      const { page, button, boxes } = await buttonsFor(keys);
      for (const pad of pads) {
        const [up, left, down, right] = pad.map((key) => boxes.get(key));
        expect(up.y + up.height).toBeLessThan(left.y);
        expect([right.y, (down ?? left).y]).toEqual([left.y, left.y]);
        expect(left.x + left.width).toBeLessThan(up.x);
        expect(up.x + up.width).toBeLessThan(right.x);
        expect((down ?? up).x).toBeCloseTo(up.x, 0);
      }
      for (const [key, { x, y, width, height }] of boxes) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(x + width).toBeLessThanOrEqual(viewport.width);
        expect(y + height).toBeLessThanOrEqual(viewport.height);
        await button(key).tap();
      }
      expect(new Set(await page.evaluate(heard))).toEqual(
        new Set(keys.flatMap((key) => [`+${key}`, `-${key}`])),
      );
    },
  );

  test("a piano's letters stay in their order", async () => {
    const { boxes } = await buttonsFor([..."awsedftgyhujk"]);
    expect(boxes.get("w").y).toBe(boxes.get("a").y);
    expect(boxes.get("w").x).toBeGreaterThan(boxes.get("a").x);
  });
});
