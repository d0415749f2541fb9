// Calls that are too deep, too many or too long to keep whole.
import { expect, test } from "vitest";
import { runProgram, sentenceText, trailOf, walk } from "./run-program.ts";

test("the error is one move away, however deep it lies or late it comes", async () => {
  const code = `
function down(n, ball) { return n === 0 ? ball.center.x : 1 + down(n - 1, ball); }
const cell = (n) => (n === 39_998 ? n.y.z : n + n + n + n);
const grid = () => Array.from({ length: 200 }, (_, y) => Array.from({ length: 200 }, (_, x) => cell(y * 200 + x)));`;
  const run = await runProgram(code, undefined, () => 0); // a slow processor would run out of time
  run.openLine("down(10_000, {})");
  const deep = run.move("error");
  expect(deep.trail.at(-1)).toEqual({ text: "down(0, {})", index: 10_001 });
  expect(sentenceText(deep)).toMatch(/^ball\.center\.x fails: .*'x'/);
  expect([deep.isError, deep.can.error]).toEqual([true, false]);
  run.openLine("grid()");
  expect(trailOf(run.move("error")).at(-1)).toBe("cell(39998)");
});

test("a recursion deeper than the stack is stepped, and one with no end is explained", async () => {
  const run = await runProgram(`const sum = (n) => (n === 0 ? 0 : n + sum(n - 1));
const forever = (n) => 1 + forever(n + 1);`);
  expect(sentenceText(run.openLine("sum(15_000)"))).toBe("sum(15_000) gives 112507500");
  expect(sentenceText(run.openLine("forever(0)"))).toMatch(/base case/);
  expect(trailOf(walk(run, run.move("next"), 4).at(-1)).at(-1)).toBe("forever(1)");
});

test("a call that there was no room for is worked out when it is opened", async () => {
  const run = await runProgram("const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));");
  run.openLine("fib(22) + fib(3)");
  expect(run.move("over").can.into).toBe(true);
  expect(trailOf(run.move("next")).at(-1)).toBe("fib(3)");
  expect(sentenceText(run.move("end"))).toBe("fib(3) gives 2");
});

test("an endless loop shows its first turns, and cannot catch its own end", async () => {
  const run = await runProgram(
    "function spin() { let n = 0; while (true) { try { for (;;) n += 1; } catch {} } }",
  );
  const first = run.openLine("spin()");
  expect(sentenceText(first)).toMatch(/endless loop/);
  expect(walk(run, first, 4).slice(1).map(sentenceText)).toEqual([
    "n becomes 1",
    "The loop goes round again.",
    "n becomes 2",
  ]);
});
