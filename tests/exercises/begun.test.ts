import { expect, test } from "vitest";
import { definedIn, misspelt } from "../../playground/exercises/begun.ts";

test.each([
  ["const A=1;const RESTING_Y=272;", ["A", "RESTING_Y"]],
  ["const A = 1, B: number = 2", ["A", "B"]],
  ["f(); export  function g<T>(x: T): T { const y = x; return y; } var v = 1;", ["g", "v"]],
  ["/** Doubles. */ const\n\tf = (n: number): number => 2 * n;\r\nlet é = 1;", ["f", "é"]],
  ["export default async function f() {}", ["f"]],
  ["/*\nconst A = 1;\n*/ // const B = 2;\n`\nconst C = 3;`;", []],
])("%j defines %j", (text, names) => {
  expect(definedIn({ "program.ts": text })).toEqual(names);
});

const lesson = {
  start: { "program.ts": "const BIG_WALL = 1;" },
  exercises: { names: ["BIG_BALL"] },
};

test.each(["Big_Ball", "bigBall", "BIGBALL", "BIG_BAL"])("%s is a near miss", (name) => {
  const [answer] = misspelt(lesson, ["BIG_WALL", name]);
  expect(answer.remarks[0].words).toEqual([
    `If ${name} is your answer to this exercise, call it BIG_BALL.`,
  ]);
});

test("neither the lesson's own name is a near miss, nor one beside the right name", () => {
  expect(misspelt(lesson, ["BIG_WALL"])).toEqual([]);
  expect(misspelt(lesson, ["Big_Ball", "BIG_BALL"])).toEqual([]);
});
