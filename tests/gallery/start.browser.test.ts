import { expect, test } from "vitest";
import { startGallery } from "./sites.ts";
import { hear, openInPlayground, pixelsOn, useSite } from "./use-site.ts";

const open = useSite(startGallery);

test("Breakout plays itself until the first key, and then the visitor plays to the end, twice", async () => {
  const page = await open("");
  expect(new URL(page.url()).hostname).toBe("127.0.0.1");
  const untouched = await pixelsOn(page);
  const look = async () => (await page.locator(".screen").screenshot()).toString("base64");
  await expect.poll(look).not.toBe(await look());
  expect(await pixelsOn(page)).toBe(untouched);

  await page.keyboard.down("ArrowLeft");
  expect(await page.locator(".demo, .invitation").count()).toBe(0);
  await page.keyboard.press("Space"); // serves without the countdown
  await hear(page, "You lose");
  await page.keyboard.up("ArrowLeft");
  await page.getByText("Press Enter or Restart").waitFor();
  await page.keyboard.press("Enter");
  expect(await page.locator(".big-bang-speech").textContent()).not.toContain("You lose");
  await page.keyboard.press("Space");
  await hear(page, "You lose");
});

test("the playground is built when its link is first followed, and opens the example", async () => {
  await openInPlayground(await open("fsm.html"), "runMachine");
});
