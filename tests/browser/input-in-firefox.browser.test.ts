import { expect, test } from "vitest";
import { useFirefox } from "../support/use-firefox.ts";
import { testInput } from "./input-rows.ts";
import { heard, startListener } from "./listener.ts";

const open = useFirefox();

testInput(open);

test("a release carries its press's name, though Shift went down between them", async () => {
  const page = await open();
  await page.evaluate(startListener, {});
  await page.keyboard.down("KeyA");
  await page.keyboard.down("Shift");
  // Firefox's driver will not release an "A" that went down as "a", so the page sends that event.
  await page.evaluate(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keyup", { key: "A", code: "KeyA" })),
  );
  expect(await page.evaluate(heard)).toEqual(["+a", "+shift", "-a"]);
});
