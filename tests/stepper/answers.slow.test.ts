// The stepper's answer is always the real one.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { initialWorld, isEqual, press, release, step, ticks } from "big-bang-ts";
import { by, join } from "big-bang-ts/together";
import { collectExamples } from "../../playground/build/examples.ts";
import { collectLessons } from "../../playground/build/lessons.ts";
import { outline } from "../../playground/stepper/language/outline.ts";
import { codeText, runProgram, shapeText, walk } from "./run-program.ts";
import { CHANGING, PURE } from "./specimens.ts";

/** The kind of an error counts, and not its words, which differ from engine to engine. */
async function expectSameAnswer(run, line) {
  const real = await run.evaluate(line).then(
    (value) => ({ value }),
    (thrown) => ({ error: thrown.name }),
  );
  const view = run.openLine(line);
  const { outcome } = run.root();
  const stepped =
    outcome.kind === "value" ? { value: outcome.value } : { error: outcome.thrown.name };
  expect(stepped, line).toEqual(real);
  return view;
}

describe.each(Object.entries(collectLessons()))("lesson %s", (_, { start }) => {
  test("each check is given the same values, and reaches the same verdict", async () => {
    const run = await runProgram(start);
    for (const { id, args, hasPassed } of run.checks) {
      const first = run.open({ kind: "check", id });
      const data = (values) => values.filter((value) => typeof value !== "function");
      expect(isEqual(data(run.stepped.args), data(args))).toBe(true);
      expect(run.root().outcome.kind).toBe(hasPassed ? "value" : "thrown");
      for (const view of walk(run, first, 40)) expect(view.notes).toEqual([]);
    }
  });

  test("none of its functions is beyond the stepper", async () => {
    const text = start["program.ts"];
    const names = Object.values(outline("program.ts", text).routines).map(({ name }) => name);
    const declared = [...text.matchAll(/^(?:export )?function (\w+)/gm)].map(([, name]) => name);
    expect(names).toEqual(expect.arrayContaining(declared));
  });
});

const KEYS = fc.constantFrom("left", "right", "up", "down", " ", "a", "1");
const EVENTS = fc.array(fc.oneof(fc.nat(40).map(ticks), KEYS.map(press), KEYS.map(release)), {
  maxLength: 8,
});
const EXAMPLES = Object.entries(collectExamples()).filter(
  ([, { sprites }]) => Object.keys(sprites).length === 0,
);

test.each(EXAMPLES)("a step of %s gives the world that the game gives", async (_, { files }) => {
  let playback;
  const sources = Object.entries(files).filter(([file]) => !file.endsWith(".test.ts"));
  const run = await runProgram(Object.fromEntries(sources), () => playback);
  const { program } = run;
  const joins = program.players ? [join(1), join(2)] : [];
  const named = (event) => (program.players && event.kind !== "tick" ? by(2, event) : event);
  const last = program.onTick ? fc.oneof(fc.constant(ticks(1)), KEYS.map(press)) : KEYS.map(press);
  fc.assert(
    fc.property(fc.nat(), EVENTS, last, (seed, events, lastEvent) => {
      const event = named(lastEvent);
      const before = [...joins, ...events.map(named)].reduce(
        (world, it) => step(program, world, it),
        initialWorld(program, seed),
      );
      fc.pre(!program.stopWhen?.(before));
      const timeline = {
        program,
        events: { eventAt: () => event },
        worldAt: () => before,
        viewersAt: () => (program.players ? [1, 2] : [1]),
      };
      playback = { timeline, playhead: { pause() {}, step: () => 1 }, publish() {} };
      run.open({ kind: "event" });
      const { outcome, steps } = run.root();
      const after = step(program, before, event);
      expect(isEqual(outcome.value, after)).toBe(true);
      const draw = (program.stopWhen?.(after) && program.lastScene) || program.toDraw;
      expect(
        isEqual(
          steps[0].inside.calls.at(-1).outcome.value,
          draw(after, ...(program.players ? [2] : [])),
        ),
      ).toBe(true);
    }),
    { numRuns: 3 },
  );
});

test.each([
  ["pure", PURE],
  ["changing", CHANGING],
])("a %s program in a stranger's style gives the engine's answers", async (_, { files, lines }) => {
  const run = await runProgram(files);
  for (const line of lines) {
    const views = walk(run, await expectSameAnswer(run, line), 300);
    expect(views.length, line).toBeGreaterThan(1);
    // Back retraces Next.
    for (const view of views.toReversed().slice(1, 60))
      expect(run.move("back"), line).toEqual(view);
  }
});

const { expression } = fc.letrec((tie) => {
  const part = tie("expression");
  const joined = (write, ...parts) => fc.tuple(...parts).map((it) => write(...it));
  const operator = fc.constantFrom(..."+ - * % < >= === != && || ?? & ,".split(" "));
  return {
    expression: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom("a", "b", "c", "0", "2", "-1", '"s"', "null", "true", "b?.x", "c.x"),
      joined((a, it, b) => `(${a} ${it} ${b})`, part, operator, part),
      joined((a, b, c) => `(${a} ? ${b} : ${c})`, part, part, part),
      joined((it, a) => `(${it}(${a}))`, fc.constantFrom("!", "-", "typeof "), part),
      joined((a, b) => `[${a}, ...[${b}]][1]`, part, part),
      joined((a, b) => `({ x: ${a}, ...${b}, a }).x`, part, part),
      joined((a) => `(${a})?.x?.y`, part),
      joined((a) => `\`<\${${a}}>\``, part),
      joined((a, b) => `[${a}].map((a) => ${b})[0]`, part, part),
      joined((a) => `first(${a})`, part),
    ),
  };
});

test("as in algebra, every step of a function's text is worth what the first is", async () => {
  const first = (it = 7) => it;
  const run = await runProgram("const first = (it = 7) => it;");
  const body = fc
    .tuple(expression, expression, expression, expression)
    .map(
      ([d, test, yes, no]) =>
        `const d = ${d};\nif (${test}) {\n  return ${yes};\n}\nswitch (d) {\n  case 0:\n  case 2: return d;\n  default: return ${no};\n}`,
    );
  await fc.assert(
    fc.asyncProperty(body, async (text) => {
      await run.evaluate(`function f(a, b, c) {\n${text}\n}`);
      const line = "f(-3, undefined, { x: { y: 4 } })";
      await expectSameAnswer(run, line);
      const answer = run.root().outcome.value;
      for (let view = run.move("next"); view.trail.length > 1; view = run.move("over")) {
        const args = view.names.map(([, value]) => shapeText(value));
        const source = `return (${view.code.map(codeText).join("")})(${args})`;
        expect(new Function("first", source)(first), source).toEqual(answer);
      }
    }),
    { numRuns: 40 },
  );
});
