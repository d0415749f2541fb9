import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { collectExamples } from "../../playground/build/examples.ts";
import { collectLessons } from "../../playground/build/lessons.ts";
import { violations } from "./accessibility.ts";
import { evaluate, GAME, goToHash, press, textOf, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

async function open(hash: string, name: string): Promise<Page> {
  const { page } = await playground.shared();
  await goToHash(page, hash);
  await expect.poll(() => page.inputValue("#name")).toBe(name);
  await page.locator('body[data-state="running"]').waitFor();
  await textOf(page, "#problem-count").toBe("No problems");
  await textOf(page, ".line.error, .bbd-problem, #failures li").toMatch(/^\s*$/);
  return page;
}

test("the page is under 2.5 MB gzipped", () => {
  expect(gzipSync(readFileSync(new URL(playground.address()))).length).toBeLessThan(2_500_000);
});

test.each(Object.entries(collectExamples()))(
  "the example %s opens and plays",
  async (id, { name }) => {
    const page = await open(`#example=${id}`, name);
    const colors = await page
      .locator(GAME)
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    expect(colors).toBeGreaterThan(2);
  },
);

test.each(Object.entries(collectLessons()))(
  "the lesson %s opens beside its code",
  async (id, { title }) => {
    const page = await open(`#lesson=${id}`, title);
    await textOf(page, "#lesson h2").toBe(title);
    await textOf(page, "#tally").toContain("passed");
    await page.locator(`${GAME}, #log canvas`).first().waitFor();
  },
);

test("axe-core finds nothing wrong with a lesson, a game, failures or any dialog", async () => {
  const { page, errors } = await playground.shared();
  await playground.load("");
  await press(page, "Start lesson 1");
  await page.locator("#log canvas").waitFor();
  expect(await violations(page)).toEqual([]);
  await page.locator("#lesson a").last().click();
  await page.locator(GAME).waitFor();
  await evaluate(page, 'checkExpect(circle(9, "solid", "red"), square(9, "solid", "red"))');
  await page.locator(".sides").waitFor();
  expect(await violations(page)).toEqual([]);
  await playground.load({
    files: { "program.ts": "type A = 1 | 2;\n// Why?\nnope(1, 'a');", "b.ts": "" },
  });
  await page.locator("#problems li").waitFor();
  expect(await violations(page)).toEqual([]);
  for (const name of ["Open", "Share", "Download", "Sprites", "Template", "New file"]) {
    await press(page, name);
    await page.getByRole("dialog").waitFor();
    expect(await violations(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
  expect(errors).toEqual([]);
});
