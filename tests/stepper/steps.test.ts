// What a student sees, and how the moves go.
import { expect, test } from "vitest";
import { press } from "big-bang-ts";
import { createSession } from "../../src/tools/debugger/model/session.ts";
import {
  codeText,
  markedText,
  runProgram,
  sentenceText,
  shapeText,
  trailOf,
  walk,
} from "./run-program.ts";

const namesOf = ({ names }) => Object.fromEntries(names.map(([name, it]) => [name, shapeText(it)]));

test("a check goes into its call, puts in one value at a time, and comes out with the answer", async () => {
  const run = await runProgram(`import { checkExpect as is } from "big-bang-ts";
const SPEED = 3;
function fall(y: number) { return (y + SPEED) * -2; }
is(fall(100), -206);`);
  const views = walk(run, run.open({ kind: "check", id: run.checks[0].id }));
  expect(views.map((view) => [markedText(view), sentenceText(view)]).slice(0, -2)).toEqual([
    ["is(«fall(100)», -206)", "fall(100) gives -206"],
    ["function fall(y: number) { return («y» + SPEED) * -2; }", "y gives 100"],
    ["function fall(y: number) { return (100 + «SPEED») * -2; }", "SPEED gives 3"],
    ["function fall(y: number) { return «(100 + 3)» * -2; }", "(100 + 3) gives 103"],
    ["function fall(y: number) { return «103 * -2»; }", "103 * -2 gives -206"],
    ["function fall(y: number) { return -206; }", "fall(100) gives -206"],
  ]);
  expect(markedText(views.at(-2))).toBe("«is(-206, -206)»");
  expect(views[1].place).toEqual({ file: "program.ts", line: 3 });
  expect(trailOf(views[1])).toEqual(["is(fall(100), -206)", "fall(100)"]);
});

test("a switch and an if leave only the branch that is taken", async () => {
  const run = await runProgram(`
function next(ball, seed) {
  switch (ball.kind) {
    case "lost":
      return ball;
    case "flying":
      if (ball.at.y > 9) return { kind: "lost" };
      return {
        ...ball,
        seed,
      };
  }
}`);
  const views = walk(run, run.openLine('next({ kind: "flying", at: { y: 1 } }, 7)'));
  expect(views.slice(1, 8).map(sentenceText)).toEqual([
    'ball.kind gives "flying"',
    'The case "flying" matches.',
    "ball.at.y gives 1",
    "1 > 9 gives false",
    "The condition does not hold.",
    'ball gives { kind: "flying", at: { y: 1 } }',
    "seed gives 7",
  ]);
  expect(markedText(views[8])).toBe(`function next(ball, seed) {
  return «{
    ...{ kind: "flying", at: { y: 1 } },
    seed: 7,
  }»;
}`);
});

test("the calls that map, reduce and pipe make are listed, and each can be opened", async () => {
  const run = await runProgram(`import { pipe } from "fp-ts/lib/function.js";
const double = (n) => n * 2;
const adder = (by) => (n) => n + by;
const addFive = adder(5);`);
  const callsOf = (line) => run.openLine(line).calls.map(({ text }) => text);
  expect(callsOf("[1, 2].map(double)")).toEqual(["double(1) → 2", "double(2) → 4"]);
  expect(callsOf("[4].reduce((a, b) => a + b, 1)")).toEqual(["((a, b) => a + b)(1, 4) → 5"]);
  expect(callsOf("pipe(1, double, addFive)")).toEqual(["double(1) → 2", "((n) => n + by)(2) → 7"]);
  expect(namesOf(run.move("into", { call: 1 }))).toEqual({ n: "2", by: "5" });
  expect(markedText(run.move("out"))).toBe("7");
});

test("a list that is pushed to, and a draft, are shown as they were at each step", async () => {
  const run = await runProgram(`import { update } from "big-bang-ts";
function upTo(n) { let out = []; for (let i = 0; i < n; i++) out.push(i); return out; }
const hit = (world) => update(world, (draft) => { draft.hero.health -= 1; draft.hero.health -= 1; });`);
  const seen = (line, name) => [
    ...new Set(walk(run, run.openLine(line)).flatMap((view) => namesOf(view)[name] ?? [])),
  ];
  expect(seen("upTo(2)", "out")).toEqual(["[]", "[0]", "[0, 1]"]);
  expect(seen("hit({ hero: { health: 3 } })", "draft")).toEqual(
    [3, 2, 1].map((n) => `{ hero: { health: ${n} } }`),
  );
});

test("a check in a loop has that turn's values, and one whose data has changed says so", async () => {
  const run = await runProgram(`import { checkExpect } from "big-bang-ts";
for (const [given, wanted] of [[1, 2], [2, 5]]) checkExpect(given * 2, wanted);
let lives = 3;
const bag = [];
checkExpect(lives, 3);
checkExpect(bag.length, 0);
lives = bag.push(1);`);
  const [first, second, third, fourth] = run.checks.map(({ id }) =>
    run.open({ kind: "check", id }),
  );
  expect([first, second].map(namesOf)).toEqual([
    { given: "1", wanted: "2" },
    { given: "2", wanted: "5" },
  ]);
  expect(sentenceText(run.move("end"))).toMatch(/fails/);
  expect(third.notes).toEqual([expect.stringContaining("uses lives, which can change")]);
  expect(fourth.notes).toEqual([expect.stringContaining("passed when the program ran")]);
});

test("a line's definition is worked out but not made, and await is refused", async () => {
  const run = await runProgram("");
  expect(codeText(run.openLine("const n = 1 + 2").code[1])).toBe("1 + 2");
  await expect(run.evaluate("n")).rejects.toThrow("n is not defined");
  expect(run.openLine("await 1").refusal).toMatch(/no await/);
});

test("the debugger's first step, a key and a step that failed can each be opened", async () => {
  const session = createSession(() => undefined);
  const files = {
    "start.json": '{ "list": [] }',
    "program.ts": `import { square } from "big-bang-ts";
import start from "./start.json";
const add = (world, key) => { if (key === "x") world.list.push(key); return { list: [...world.list, key] }; };
const game = (side) => ({ initial: start, onKey: (world, key) => add(world, key), toDraw: () => square(side, "solid", "red") });
export default game(9);`,
  };
  const run = await runProgram(files, session.playback);
  session.load(run.program);
  const first = run.open({ kind: "event" });
  expect([trailOf(first), namesOf(first)]).toEqual([
    ["Step 0: the first world", "toDraw()"],
    { side: "9" },
  ]);
  session.send(press("a"));
  expect(trailOf(run.open({ kind: "event" }))).toEqual([
    'Step 1: the key "a"',
    'onKey({ list: [] }, "a")',
  ]);
  session.send(press("x"));
  expect(run.open({ kind: "event" }).can.error).toBe(true);
  const failure = run.move("error");
  expect(trailOf(failure).at(-1)).toBe('add({ list: ["a"] }, "x")');
  expect(sentenceText(failure)).toMatch(/^world.list.push\("x"\) fails/);
  session.stop();
});

test("??= is stepped, and works out its right side only if that is needed", async () => {
  const run = await runProgram("function f(a) { a ??= 1 + 1; return a; }");
  const sentences = (line) => walk(run, run.openLine(line)).map(sentenceText);
  expect(sentences("f(null)")).toEqual(expect.arrayContaining(["1 + 1 gives 2", "a becomes 2"]));
  expect(sentences("f(0)")).toContain("a ??= 1 + 1 gives 0");
});

test("a check that passes ends with its two values on show", async () => {
  const run = await runProgram('import { checkExpect } from "big-bang-ts"; checkExpect(1 + 1, 2);');
  const last = walk(run, run.open({ kind: "check", id: run.checks[0].id })).at(-1);
  expect(markedText(last)).toBe("checkExpect(2, 2)");
  expect(sentenceText(last)).toMatch(/passes.$/);
});
