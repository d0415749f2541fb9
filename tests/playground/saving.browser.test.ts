import { afterEach, expect, test } from "vitest";
import type { Page } from "playwright-core";
import { readFileSync } from "node:fs";
import { shareFragment } from "../../playground/work/link.ts";
import {
  downloaded,
  drop,
  evaluate,
  follow,
  goToHash,
  middlePixel,
  press,
  projectOf,
  RED_DOT,
  SPRITE_GAME,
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

test("Back and Forward go between pieces of work, and a lesson or a link opens its work, even renamed", async () => {
  const page = await fresh("#lesson=01-pictures");
  const name = () => expect.poll(() => page.inputValue("#name"));
  await typeAtEnd(page, "// one");
  await page.fill("#name", "First");
  await page.locator("#lesson a").last().click();
  await name().toContain("number");
  await page.fill("#name", "Second");
  await page.goBack();
  await name().toBe("First");
  await page.reload();
  await name().toBe("First");
  await typeAtEnd(page, " more");
  await page.goForward();
  await name().toBe("Second");
  await press(page, "Open");
  await press(page, "New program");
  await page.evaluate(() => history.go(-2));
  await name().toBe("First");
  await typeAtEnd(page, "!");
  await textOf(page, ".cm-line").toContain("// one more!");

  const [shared, namesake] = [projectOf("1"), projectOf("2")];
  await follow(page, shared);
  await typeAtEnd(page, "// mine");
  await goToHash(page, shareFragment({ ...namesake, name: shared.name }));
  await textOf(page, ".cm-line").toBe("2");
  await page.goBack();
  await textOf(page, ".cm-line").toBe("1// mine");
  await page.fill("#name", "Third");
  for (const [hash, expected] of [
    ["#lesson=01-pictures", "First"],
    [`${shareFragment(shared)}.`, "Third"],
  ]) {
    await goToHash(page, hash);
    await name().toBe(expected);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(4);
});

test("work that a release saved opens from its lesson", async () => {
  const page = await fresh();
  const text = readFileSync(new URL("../samples/playground-work-v1.json", import.meta.url), "utf8");
  await page.evaluate((work) => localStorage.setItem("big-bang-work:1", work), text);
  await press(page, "Start lesson 1");
  await textOf(page, "#tabs button").toBe("program.ts\nball.ts");
  expect(await page.inputValue("#name")).toBe("Café ☕");
});

test("Delete can be undone, even after a double click, and a tab whose work is deleted says so", async () => {
  const first = await fresh();
  await typeAtEnd(first, "// precious");
  const second = await first.context().newPage();
  await second.goto(`${playground.address()}#example=rocket`);
  await textOf(second, "#tabs").toContain("program.ts");
  await press(second, "Open");
  await second.getByRole("button", { name: "Delete" }).dblclick();
  await textOf(first, "#saved").toBe("Not saved");
  await textOf(first, "#storage").toContain("deleted in another tab");
  await second.keyboard.press("Escape");
  await press(second, "Open");
  await press(second, "Undo");
  await textOf(first, "#saved").toBe("Saved in this browser");
  await second.keyboard.press("Enter"); // the focus is on Delete again
  await press(first, "Save it again");
  await first.reload();
  await textOf(first, ".cm-line").toContain("// precious");
  expect(await first.evaluate(() => localStorage.length)).toBe(1);
});

test("the project's own zip opens when it is dropped, and a bad one leaves the work open", async () => {
  const page = await fresh(shareFragment(SPRITE_GAME));
  const { bytes } = await downloaded(page, "The project");
  await follow(page, projectOf("1"));
  await drop(page, { "cut.zip": bytes.subarray(0, 99) });
  await textOf(page, "#notice").toContain("cut.zip was not opened");
  await textOf(page, ".cm-line").toBe("1");
  await drop(page, { "Dots (1).ZIP": bytes });
  await textOf(page, "#tabs button").toBe("program.ts\nsize.ts");
  await textOf(page, "#tally").toContain("passed");
  await page.goBack();
  await textOf(page, ".cm-line").toBe("1");
});

test("the first change asks for persistent storage, and the page says so if it is not given", async () => {
  const page = await fresh();
  for (const isGiven of [true, false]) {
    await page.reload();
    await page.evaluate((answer) => {
      window.asked = 0;
      navigator.storage.persist = () => Promise.resolve((window.asked += 1) && answer);
    }, isGiven);
    await typeAtEnd(page, "/");
    await typeAtEnd(page, "/");
    expect(await page.evaluate(() => window.asked)).toBe(1);
    expect(await page.isVisible("#for-now")).toBe(!isGiven);
  }
  await press(page, "for now");
  await textOf(page, "dialog").toContain("has not promised to keep it");
});
