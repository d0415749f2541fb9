import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { testInput } from "./input-rows.ts";
import { canvasBox, heard, startListener } from "./listener.ts";

const open = useChromium();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function listening(fields = {}, options = {}) {
  const { page } = await open(options);
  await page.evaluate(startListener, fields);
  return page;
}

testInput(async () => (await open({ hasTouch: true })).page);

test("a release carries its press's name, though Shift went down between them", async () => {
  const page = await listening();
  await page.keyboard.down("KeyA");
  await page.keyboard.down("Shift");
  await page.keyboard.up("KeyA");
  expect(await page.evaluate(heard)).toEqual(["+a", "+shift", "-a"]);
});

test("the wheel is a key", async () => {
  const page = await listening();
  await page.mouse.move(50, 50);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(heard)).toContain("+wheel-down");
});

test("on a phone the canvas fits, and one tap is one button-down and one button-up", async () => {
  const page = await listening({}, PHONE);
  const { x, y, width, height } = await canvasBox(page);
  expect([width, Math.round((width / height) * 100)]).toEqual([344, 150]);
  await page.touchscreen.tap(x + width / 2, y + 86);
  await expect
    .poll(() => page.evaluate(heard))
    .toEqual(["button-down 300,150", "button-up 300,150"]);
});

test("controls become a help line, and on a touch screen buttons that act as keys", async () => {
  const controls = { left: "move <b>left</b>", a: "move <b>left</b>", " ": "fire" };
  const [desk, phone] = [await listening({ controls }), await listening({ controls }, PHONE)];
  expect(await desk.locator(".big-bang-help").textContent()).toBe(
    "←a move <b>left</b> Space fire ",
  );
  expect(await desk.getByRole("button").count()).toBe(0);
  await phone.getByRole("button", { name: "fire" }).tap();
  await phone.getByRole("button", { name: "←" }).press("Enter");
  expect(await phone.evaluate(heard)).toEqual(["+ ", "- ", "+left", "-left"]);
});
