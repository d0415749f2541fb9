import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { shareFragment } from "../../playground/work/link.ts";
import { servePages } from "../support/serve-pages.ts";
import { launchWebKit } from "../support/webkit.ts";
import { builtPage } from "./built-page.ts";
import { doFirstLesson } from "./first-lesson.ts";
import { projectOf } from "./use-playground.ts";

// WebKit drops a function from the stack when it ends with a call.
const FAILING_GAME = `import { bigBang, circle } from "big-bang-ts";
function draw(size: number) {
  return circle(size, "solid", "red");
}
bigBang({ initial: 3, onTick: (size) => size - 1, toDraw: draw });`;

test(
  "the first lesson can be done in WebKit, and an error has its line",
  { timeout: 600_000 },
  async () => {
    const site = await servePages({ "": readFileSync(await builtPage(), "utf8") });
    const other = await servePages({ "": "Out of reach" });
    onTestFinished(async () => void (await Promise.all([site.close(), other.close()])));
    const webkit = await launchWebKit(site);
    onTestFinished(() => webkit.close());

    await webkit.goto(other.url);
    expect(site.asked).toContain(other.url);
    expect(other.asked).toEqual([]);

    await webkit.goto(site.url);
    await doFirstLesson(webkit);

    await webkit.evaluate(`location.hash = "${shareFragment(projectOf(FAILING_GAME))}"`);
    const error = () => webkit.evaluate('document.querySelector(".line.error")?.textContent');
    await expect.poll(error).toMatch(/^program.ts, line 3 toDraw failed.* circle: expects/);
  },
);
