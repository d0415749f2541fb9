import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { downloadFrom } from "../support/browser.ts";
import { useChromium } from "../support/use-chromium.ts";

const open = useChromium();

async function notepad() {
  const { page } = await open();
  await page.evaluate(() => {
    window.game = bb.bigBang({
      name: "Café notes!",
      initial: "first",
      toDraw: () => bb.emptyScene(200, 100),
      toSave: (note) => note,
      onLoad: (_, text) => text,
      stopWhen: (note) => note === "stop",
    });
  });
  return page;
}

async function choose(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open" }).click(),
  ]);
  await chooser.setFiles({ name: "<i>note</i>.txt", mimeType: "text/plain", buffer });
}

const note = (page: Page) => page.evaluate(() => game.world());

test("Save writes toSave's text under the program's name, even after the game has stopped", async () => {
  const page = await notepad();
  await page.evaluate(() => game.send(bb.load("stop")));
  expect(await downloadFrom(page, "Save")).toEqual({ name: "café-notes.txt", text: "stop" });
});

test.each([
  ["UTF-8", Buffer.from("é\n2")],
  ["a byte-order mark and CRLF", Buffer.from("\uFEFFé\r\n2")],
  ["UTF-16", Buffer.from("\uFEFFé\r\n2", "utf16le")],
])("Open reads a file with %s, and the trace holds its text", async (_, bytes) => {
  const page = await notepad();
  await choose(page, bytes);
  await expect.poll(() => note(page)).toBe("é\n2");
  expect(await page.evaluate(() => game.trace().events)).toEqual([{ kind: "load", text: "é\n2" }]);
});

test("a dropped file is opened", async () => {
  const page = await notepad();
  await page.locator("canvas").evaluate((canvas) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["dropped"], "a.txt"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect.poll(() => note(page)).toBe("dropped");
});

test("a file past the limit is refused by name, and the world is kept", async () => {
  const page = await notepad();
  await choose(page, Buffer.alloc(10_000_001));
  await expect
    .poll(() => page.getByRole("status").textContent())
    .toContain(".txt was not opened: it is too large: 11 MB, and the limit is 10 MB.");
  expect(await note(page)).toBe("first");
});
