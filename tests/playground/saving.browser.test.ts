import { afterEach, expect, test } from "vitest";
import type { Page } from "playwright-core";
import { readFileSync } from "node:fs";
import {
  drop,
  evaluate,
  follow,
  goToHash,
  middlePixel,
  press,
  projectOf,
  RED_DOT,
  textOf,
  typeAtEnd,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();
const pages: Page[] = [];
afterEach(() => Promise.all(pages.splice(0).map((page) => page.context().close())));

async function fresh(hash = ""): Promise<Page> {
  const { page } = await playground.fresh(playground.address() + hash);
  pages.push(page);
  return page;
}

test("each change is saved at once, and a reload brings back the change and not the link", async () => {
  const page = await fresh("#example=rocket");
  await typeAtEnd(page, "// mine");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("// mine");
  await textOf(page, "#saved").toBe("Saved in this browser");
  await page.reload();
  await typeAtEnd(page, ", still");
  await textOf(page, ".cm-line").toContain("// mine, still");
  expect(await page.evaluate(() => localStorage.length)).toBe(1);

  await goToHash(page, "#example=rocket");
  await textOf(page, "#notice").toContain("This is your saved work");
  await press(page, "Start afresh");
  await textOf(page, ".cm-line").not.toContain("// mine");
  await page.reload();
  await typeAtEnd(page, "// second");
  expect(await page.inputValue("#name")).toBe("Rocket 2");
  await press(page, "Open");
  await press(page, "Rocket");
  await typeAtEnd(page, ".");
  await textOf(page, ".cm-line").toContain("// mine, still.");
});

test("two tabs that change the same work each keep their own", async () => {
  const first = await fresh();
  await typeAtEnd(first, "// both");
  const second = await first.context().newPage();
  await second.goto(playground.address());
  await textOf(second, ".cm-line").toContain("// both");
  await typeAtEnd(first, " first");
  await expect
    .poll(() => second.evaluate(() => Object.values(localStorage).join()))
    .toContain("both first");
  await typeAtEnd(second, " second");
  await textOf(second, "#notice").toContain("Another tab has changed");
  await typeAtEnd(first, "!");
  await Promise.all([first.reload(), second.reload()]);
  await textOf(first, ".cm-line").toMatch(/\/\/ both first!$/);
  await textOf(second, ".cm-line").toMatch(/\/\/ both second$/);
});

test("full storage is said aloud, unsaved work outlives a link, and saving resumes", async () => {
  const page = await fresh();
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await typeAtEnd(page, "// precious");
  await textOf(page, '#storage[role="alert"]').toContain("storage is full");
  await follow(page, projectOf("1"));
  await press(page, "Open");
  await textOf(page, "dialog li").toContain("not saved");
  await press(page, "My first world");
  await textOf(page, ".cm-line").toContain("// precious");
  await page.evaluate(() => localStorage.clear());
  await typeAtEnd(page, "!");
  await textOf(page, "#saved").toBe("Saved in this browser");
  await textOf(page, "#storage").toBe("");
});

test("blocked storage is said aloud from the start, and closing the tab asks first", async () => {
  const page = await fresh();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await textOf(page, "#storage").toContain("blocks storage");
  await page.locator(".cm-content").click();
  await typeAtEnd(page, "// kept here");
  const [question] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("a share link carries code and sprites to another computer", async () => {
  const teacher = await fresh();
  await teacher.fill("#name", "Week <1> ✓");
  await drop(teacher, { "dot.gif": Buffer.from(RED_DOT, "base64") });
  await press(teacher, "Use it in the code");
  await press(teacher, "Share");
  const student = await fresh(new URL(await teacher.getByLabel("The link").inputValue()).hash);
  expect(await student.inputValue("#name")).toBe("Week <1> ✓");
  await evaluate(student, "scale(9, DOT)");
  expect(await middlePixel(student, "#log canvas")).toEqual([255, 0, 0, 255]);
});

test("a bad link gets a message, and the work stays open", async () => {
  const link = readFileSync(new URL("../samples/playground-link-v1.txt", import.meta.url), "utf8");
  const page = await fresh(link.slice(0, -20));
  await textOf(page, "#notice").toContain("This link is damaged");
  await typeAtEnd(page, "// mine");
  for (const [hash, message] of [
    [`#code=1.${"A".repeat(1_500_000)}`, "too large to open"],
    ["#example=brekout", 'There is no example called "brekout". Did you mean "breakout"?'],
    ["#lesson=constructor", 'There is no lesson called "constructor"'],
    ["#%E0%A4%A", "This link is damaged"],
  ]) {
    await goToHash(page, hash);
    await textOf(page, "#notice").toContain(message);
    await textOf(page, ".cm-line").toContain("// mine");
  }
});
