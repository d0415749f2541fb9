import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderOf, inCheckout, run } from "../grader/command.ts";
import { CHROMEBOOK, middlePixel, press, RED_DOT, textOf } from "../playground/use-playground.ts";
import { launchChromium, visit } from "../support/browser.ts";
import { EXERCISES, PAGE } from "./own-folder.ts";

const DOTS = `# 2. Dots

![A dot](pictures/red%20dot.GIF) See [stairs](01-stairs.md), and [the book](https://htdp.org).

\`\`\`ts file=program.ts
import { loadBitmap, scale } from "big-bang-ts";
scale(40, await loadBitmap("dot.gif"));
\`\`\`
`;

/** Runs the manual's command from an instructor's own folder. */
function build(cwd, ...args) {
  return run("npm", ["--prefix", inCheckout(""), "run", "build:playground", "--", ...args], {
    cwd,
  });
}

test("an instructor's folder becomes a playground, with its pictures and exercises", async () => {
  const dot = Buffer.from(RED_DOT, "base64");
  const home = folderOf({
    "mine/01-stairs.md": PAGE,
    "mine/01-stairs.ts": EXERCISES,
    "mine/02-dots.md": DOTS,
    "mine/dot.gif": dot,
  });
  const args = ["--lessons", "mine", "--out", "site/course.html"];
  const refused = await build(home, ...args);
  expect(refused.stderr).toContain(`${join(home, "mine/02-dots.md")}:3: The picture`);
  expect([refused.status, existsSync(join(home, "site"))]).toEqual([1, false]);

  folderOf({ "mine/pictures/red dot.GIF": dot }, home);
  expect((await build(home, ...args)).stdout).toContain("#lesson=02-dots  2. Dots");
  const browser = await launchChromium();
  try {
    const address = pathToFileURL(join(home, "site/course.html")).href;
    const { page, errors } = await visit(browser, `${address}#lesson=02-dots`, CHROMEBOOK);
    await expect.poll(() => middlePixel(page, "#log canvas")).toEqual([255, 0, 0, 255]);
    expect(await page.getByAltText("A dot").evaluate((it) => it.naturalWidth)).toBe(1);
    expect(await page.getByText("the book").getAttribute("href")).toBe("https://htdp.org");
    await page.getByRole("link", { name: "stairs" }).click();
    await textOf(page, "#lesson h2").toBe("1. Stairs");
    await press(page, "All lessons");
    await textOf(page, "dialog li").toBe("1. Stairs0 of 1 exercises done\n2. Dots");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
