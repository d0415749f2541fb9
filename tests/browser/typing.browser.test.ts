import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium({ editor: "examples/text-editor/program.ts" });

test("on a phone, what the keyboard types, corrects and deletes reaches the text editor", async () => {
  const { page } = await open({ hasTouch: true, isMobile: true });
  await page.evaluate(
    () =>
      void (window.game = bb.bigBang({ ...editor.default, initial: { before: [], after: [] } })),
  );
  const box = page.getByRole("textbox", { name: "Type here" });
  for (const text of ["teh", "the é", "the "]) await box.fill(text);
  expect(await page.evaluate(() => game.world())).toEqual({ before: [..."the "], after: [] });
});
