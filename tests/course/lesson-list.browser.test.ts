import { expect, test } from "vitest";
import { bundleLessons } from "../../playground/build/lessons.ts";
import { violations } from "../playground/accessibility.ts";
import { goToHash, press, textOf, usePlayground } from "../playground/use-playground.ts";

const playground = usePlayground();
const lessons = await bundleLessons();
const titles = Object.values(lessons).map(({ title }) => title);

const focused = (page) => page.evaluate(() => document.activeElement.textContent.trim());

test("Previous, Next and the list lead through the course, by the keyboard alone", async () => {
  const { page, errors } = await playground.shared();
  await goToHash(page, "#lesson=01-pictures");
  await textOf(page, "#lesson h2").toBe(titles[0]);
  expect(await page.locator("#previous-lesson").isVisible()).toBe(false);
  await page.focus("#next-lesson");
  for (const title of titles.slice(1, 3)) {
    await page.keyboard.press("Enter");
    await textOf(page, "#lesson h2").toBe(title);
    await page.locator("#stage canvas").first().waitFor(); // which must not take the keys
  }
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await textOf(page, "dialog li button > span").toBe(titles.join("\n"));
  expect(await focused(page)).toContain(titles[2]);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await textOf(page, "#lesson h2").toBe(titles[1]);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await textOf(page, "#lesson h2").toBe(titles[0]);
  expect(await focused(page)).toBe("All lessons");
  await page.goBack();
  await textOf(page, "#lesson h2").toBe(titles[1]);
  await goToHash(page, `#lesson=${Object.keys(lessons).at(-1)}`);
  await textOf(page, "#lesson h2").toBe(titles.at(-1));
  expect([await page.locator("#next-lesson").isVisible(), errors]).toEqual([false, []]);
});

test("the list counts the exercises done in any saved copy of a lesson, and leads back to the work", async () => {
  const { page } = await playground.shared();
  const [trees, sums] = [lessons["15-trees"], lessons["19-accumulators"]];
  const saved = [
    ["15-trees", [trees.exercises.names[0], "sinceRemoved"]],
    ["15-trees", trees.exercises.names.slice(0, 2)],
    ["19-accumulators", sums.exercises.names],
  ].map(([lesson, done], savedAt) => ({
    ...{ format: "big-bang-work", version: 1, savedAt },
    project: { name: `Mine ${savedAt}`, files: { "program.ts": "" }, sprites: {}, lesson, done },
  }));
  await page.evaluate((all) => {
    all.forEach((work, id) => localStorage.setItem(`big-bang-work:${id}`, JSON.stringify(work)));
  }, saved);
  const counts = [trees, sums].map(({ exercises }) => exercises.names.length);
  for (const [name, colorScheme] of [
    ["Open", "light"],
    ["All lessons", "dark"],
  ]) {
    await page.keyboard.press("Escape");
    await goToHash(page, "#lesson=01-pictures");
    await page.emulateMedia({ colorScheme });
    await press(page, name);
    await textOf(page, "dialog .begun").toBe(`2 of ${counts[0]} exercises done`);
    await textOf(page, "dialog .passed").toBe(`${counts[1]} of ${counts[1]} exercises done`);
    await textOf(page, ".lesson-list p").toMatch(new RegExp(`^${2 + counts[1]} of \\d+ exercises`));
    expect(await violations(page)).toEqual([]);
  }
  await press(page, /^15\. /);
  await expect.poll(() => page.inputValue("#name")).toBe("Mine 1");
  expect(await violations(page)).toEqual([]);
});
