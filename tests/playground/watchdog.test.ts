import { expect, test } from "vitest";
import { createWatchdog } from "../../playground/page/watchdog.ts";
import type { News } from "../../playground/runner/protocol.ts";

const LOOPING: News = { kind: "looping", place: { file: "program.ts", line: 7 } };

/** The second at which a program that says these things is stopped, and why. */
function stopped(says: (second: number) => News | undefined) {
  const watchdog = createWatchdog(1000);
  watchdog.hear({ kind: "alive" });
  for (let second = 1; second <= 1000; second += 1) {
    const news = says(second);
    const verdict = (news && watchdog.hear(news)) ?? watchdog.tick();
    if (verdict !== undefined) return { second, ...verdict };
  }
  return undefined;
}

test("a program that answers is never stopped", () => {
  expect(stopped((second) => (second % 4 === 0 ? { kind: "alive" } : undefined))).toBeUndefined();
});

test("a loop that is still turning is named, and one that has ended is not", () => {
  expect(stopped(() => LOOPING)).toMatchObject({ second: 6, place: { line: 7 } });
  expect(stopped((second) => (second === 1 ? LOOPING : undefined))).not.toHaveProperty("place");
});

test("a search has two minutes, unless one of its handlers stops returning", () => {
  expect(stopped(() => ({ kind: "searching" }))).toMatchObject({
    second: 121,
    message: expect.stringContaining("maxEvents"),
  });
  const stuck = stopped((second) => (second <= 30 ? { kind: "searching" } : LOOPING));
  expect(stuck).toMatchObject({ second: 35, place: { line: 7 } });
});

test("a flood of messages stops the program", () => {
  const watchdog = createWatchdog(250);
  const verdicts = Array.from({ length: 5000 }, () => watchdog.hear({ kind: "alive" }));
  expect(verdicts[1000]).toBeUndefined();
  expect(verdicts.at(-1)?.message).toContain("more than it can show");
});
