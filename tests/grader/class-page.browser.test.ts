import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { classPage } from "../../src/tools/grader/grading/class-page.ts";
import { concernsOf } from "../../src/tools/grader/grading/concerns.ts";
import { noMarks } from "../../src/tools/grader/grading/mark.ts";
import { launchChromium, visit } from "../support/browser.ts";
import { folderOf } from "./command.ts";

const NAME = "<img src=x> #1 100%";
const item = (name, points, earned, more = {}) => {
  return { name, points, earned, isEarned: earned === points, message: "", ...more };
};
const marks = Object.entries({
  ann: { items: [item("<b>moves</b>", 10, 10), item("wins", 2, 2, { isOnTrust: true })] },
  [NAME]: { items: [item("<b>moves</b>", 10, 2.5), item("wins", 2, 0)] },
  bo: { items: [item("<b>moves</b>", 10, 10), item("wins", 2, 0)] },
  cy: noMarks([item("<b>moves</b>", 10, 0), item("wins", 2, 0)], "<i>cy.7z</i> cannot be opened."),
}).map(([name, mark]) => ({
  handIn: { name, doubts: [] },
  folder: name.replace(/[<>]/g, "_"),
  mark,
}));

test("the class's page sorts, counts who missed each item, links to reports, and satisfies axe", async () => {
  const folder = folderOf({
    "class.html": classPage({ title: "<Worm>", marks, concerns: marks.flatMap(concernsOf) }),
    [`${marks[1].folder}/report.html`]: "<h1>The report</h1>",
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const { page, errors } = await visit(browser, pathToFileURL(join(folder, "class.html")).href);
  const [items, handIns] = ["Items", "Hand-ins"].map((name) => page.getByRole("region", { name }));
  const names = () => handIns.getByRole("rowheader").allTextContents();

  expect(await page.getByRole("listitem").allTextContents()).toEqual([
    "cy: <i>cy.7z</i> cannot be opened.",
    "ann: 2 points: wins",
  ]);
  expect(await items.locator("tbody tr").allInnerTexts()).toEqual([
    "1\t<b>moves</b>\t10\t1 of 3\t0",
    "2\twins\t2\t2 of 3\t1",
  ]);
  await handIns.getByRole("button", { name: "Mark", exact: true }).click();
  expect(await names()).toEqual(["cy", NAME, "bo", "ann"]);
  await page.keyboard.press("Enter");
  expect(await names()).toEqual(["ann", "bo", NAME, "cy"]);
  expect(errors).toEqual([]);

  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await handIns.getByRole("link", { name: NAME }).click();
  expect(await page.getByRole("heading").textContent()).toBe("The report");
});
