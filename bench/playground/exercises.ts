// From Run, straight after an edit, to the last answer about lesson 2's exercises. Its game plays meanwhile.
import type { Page } from "playwright-core";

const STUB = `function isAtCeiling(y: number): boolean { return false; }
checkExpect(isAtCeiling(3), true);`;

/** Built otherwise than the solution's, so that each case has its pixels compared. */
const balloon = (x: number): string => `function drawBalloon(radius: number): Image {
  return placeImage(circle(radius, "solid", "red"), ${x}, 150, placeImage(circle(0, "solid", "red"), 0, 0, COURT));
}
checkExpect(drawBalloon(20), placeImage(circle(20, "solid", "red"), 200, 150, COURT));`;

const ALL = `function rise(y: number): number { return y - 3; }
checkExpect([10, 20].map(rise), [7, 17]);
function isAtCeiling(y: number): boolean { return y <= 8; }
checkExpect([7, 8, 9].map(isAtCeiling), [true, true, false]);
${balloon(200)}`;

const CASES = [
  ["Run, to the answer about a stub's examples", STUB, "still a stub"],
  ["Run, to the smallest difference between images", balloon(100), "not right yet"],
  ["Run, to three exercises found right", ALL, "3 of 3 done"],
] as const;

const ANSWERED = `new Promise((resolve) => requestAnimationFrame(function look() {
  const isDone = document.querySelector("#exercises:not([hidden], [data-busy])");
  if (isDone) resolve(performance.now() - pressedAt); else requestAnimationFrame(look);
}))`;

/** `open` gives a fresh page of the lesson, which notes the time of a click as `pressedAt`. */
export async function timeExercises(
  open: () => Promise<Page>,
  runs: number,
  pause: number,
): Promise<Record<string, readonly number[]>> {
  const times: Record<string, number[]> = {};
  for (const [name, code, expected] of CASES) {
    const page = await open();
    await page.getByText("No problems").waitFor();
    await page.locator(".cm-content").press("Control+End");
    await page.keyboard.insertText(code);
    for (let count = 0; count < runs; count += 1) {
      await page.waitForTimeout(pause);
      await page.locator(".cm-content").pressSequentially(" ");
      await page.click("#run");
      (times[name] ??= []).push(await page.evaluate<number>(ANSWERED));
      await page.locator("#exercises", { hasText: expected }).waitFor();
    }
    await page.context().close();
  }
  return times;
}
