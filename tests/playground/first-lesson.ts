import { expect } from "vitest";

/** What the first lesson needs of a browser. */
export interface Tab {
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(text: string): Promise<unknown>;
  reload(): Promise<unknown>;
}

/** Does the first lesson as a student would, in a tab that shows the playground. */
export async function doFirstLesson(tab: Tab): Promise<void> {
  const poll = (expression: string) =>
    expect.poll(() => tab.evaluate(expression), { timeout: 60_000, interval: 250 });
  const all = (selector: string) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  const textOf = (selector: string) => poll(`${all(selector)}.map((it) => it.textContent).join()`);
  const lastPictureAt = (x: number, y: number) =>
    poll(`${all("#log canvas")}.map((canvas) => {
      const scale = canvas.width / parseFloat(canvas.style.width);
      return canvas.getContext("2d").getImageData(${x} * scale, ${y} * scale, 1, 1).data.join();
    }).at(-1)`);

  await textOf("#problem-count").toBe("No problems");
  await tab.click("#lesson-toggle");
  await textOf("#lesson h2").toBe("1. Pictures");
  await textOf("#tally").toContain("passed");
  await lastPictureAt(120, 180).toBe("255,0,0,255");

  await tab.click("#prompt");
  await tab.type('circle(8, "solid", "blue")\n');
  await lastPictureAt(8, 8).toBe("0,0,255,255");
  await tab.type('text("Score: 0", 16, "black")\n');
  await poll(`${all("#log canvas")}.at(-1).title`).toContain("Score: 0");
  await tab.type('circle(8, "solid", "bleu")\n');
  await textOf(".line.error").toContain('Did you mean "blue"?');

  await tab.click(".cm-line:nth-child(11)"); // the empty line below the import
  await tab.type("checkExpect(1 + 1, 3);");
  await tab.click("#run");
  await textOf("#failures .place").toContain("program.ts, line 11");
  await tab.reload();
  await textOf("#tally").toContain("1 of 2 checks failed");

  await tab.click('#lesson a[href="#lesson=02-numbers"]');
  await textOf(".bbd-position").toMatch(/Step [1-9]/);
  await tab.evaluate("history.back()");
  await textOf("#tally").toContain("1 of 2 checks failed");
}
