import { expect, test } from "vitest";
import { downloadFrom } from "../support/browser.ts";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium({ debugging: "src/tools/debugger/index.ts" });

test.each(["bigBang", "debug"])("under %s, a page asks before it loses changes", async (start) => {
  const { page } = await open();
  await page.evaluate((name) => {
    window.game = { ...bb, ...debugging }[name]({
      initial: { note: "", moves: 0 },
      toDraw: () => bb.emptyScene(200, 100),
      onKey: (w, key) => (key === "left" ? { ...w, moves: 1 } : { ...w, note: w.note + key }),
      onLoad: (w, note) => (note === "bad" ? w : { ...w, note }),
      toSave: (w) => w.note,
    });
  }, start);
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const type = (key) => page.locator("canvas").press(key);
  async function openFile(text) {
    await page.locator("canvas").blur();
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.locator(".big-bang-files input").setInputFiles(file);
    await page.locator("canvas:focus").waitFor();
  }

  await type("ArrowLeft");
  expect(await asks()).toBe(false);
  await type("a");
  await openFile("bad");
  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.type()), dialog.dismiss()));
  await page.evaluate(() => location.reload());
  await expect.poll(() => questions).toEqual(["beforeunload"]);
  if (start === "debug") {
    await page.getByRole("button", { name: "Restart" }).click();
    expect(questions).toEqual(["beforeunload", "confirm"]);
  }
  expect((await downloadFrom(page, "Save")).text).toBe("a");
  expect(await asks()).toBe(false);
  await openFile("good");
  expect(await asks()).toBe(false);
  await type("b");
  expect(await asks()).toBe(true);
  await page.evaluate(() => game.stop());
  expect(await asks()).toBe(false);
});
