import * as library from "big-bang-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerExercises } from "../../playground/exercises/answers.ts";
import { compileForExercises } from "../../playground/language/compile.ts";
import { bundleExercises } from "../../playground/build/exercises.ts";
import { inRepository } from "../../playground/build/sources.ts";
import { audit } from "../../src/tools/exercises/audit.ts";
import { codeOf, notingLibrary, watched } from "../../src/tools/exercises/code.ts";
import { expectExercises } from "../../src/tools/exercises/exercise.ts";
import { remarkOnDefinition } from "../../src/tools/exercises/remarks.ts";
import { withinSeconds } from "../../src/tools/node/time-limit.ts";
import { adder, hangs, largest, throws } from "./fixtures/exercises.ts";

const { script } = await bundleExercises(inRepository("tests/exercises/fixtures/exercises.ts"));

const IMPORT = 'import { bigBang, checkExpect, checkSatisfied, emptyScene } from "big-bang-ts";';

/** What the playground's sandbox answers, with its words as text. The code starts on line 2. */
async function answerTo(name, code, others = {}) {
  const files = Object.entries({ "program.ts": `${IMPORT}\n${code}`, ...others });
  const modules = files.map(([file, text]) => compileForExercises(file, text));
  let answer;
  const order = { script, names: [name], modules, sprites: {} };
  await answerExercises(order, (news) => (answer = news.answer ?? answer));
  const lines = answer.remarks.map(({ place, words, advice = "" }) => {
    const text = words.map((piece) => piece.code?.join("") ?? piece).join("");
    return `${place ? `${place.line}: ` : ""}${text} ${advice}`;
  });
  return { ...answer, text: lines.join("\n") };
}

const STUB = "function largest(numbers: number[]): number { return 0; }";
const EXAMPLE = "checkExpect(largest([-3, -1]), -1);";

describe("examples", () => {
  test.each([
    ["before the definition", `${EXAMPLE}\n${STUB}`],
    ["of a constant function", `export const largest = <T>(numbers: T[]) => 0; ${EXAMPLE}`],
    ["in a loop", `${STUB} [[-3, -1]].forEach((it) => checkExpect<number>(largest(it), -1,));`],
    ["inside a larger expression", `${STUB} checkExpect([[-3, -1]].map(largest), [-1]);`],
    ["of a condition", `${STUB} checkSatisfied(largest([-3, -1]), (n) => n === -1);`],
    [
      "that uses an earlier answer",
      `${STUB} const A = largest([-3]); checkExpect(largest([A, -1]), -1);`,
    ],
    [
      "after a game",
      `${STUB} await bigBang({ initial: 0, toDraw: () => emptyScene(9, 9) }).done; ${EXAMPLE}`,
    ],
    ["beside other checks that fail", `${STUB} checkExpect({ largest: 1 }.largest, 2); ${EXAMPLE}`],
  ])("an example %s is tried", async (_, code) => {
    const { text } = await answerTo("largest", code);
    expect(text).toContain("Your example is right, and catches both common mistakes.");
  });

  test("a function is replaced in the file that defines it, under whatever name it is imported", async () => {
    const code = 'import { largest as most } from "./a.ts"; checkExpect(most([-3, -1]), -1);';
    const { text } = await answerTo("largest", code, { "a.ts": `export ${STUB}` });
    expect(text).toContain("catches both");
  });

  test("an example that compares the function with itself catches nothing", async () => {
    const code = `${STUB} checkExpect(largest([-3, -1]), largest([-3, -1]));`;
    expect((await answerTo("largest", code)).text).toContain("catches 0 of 2");
  });

  test("an example whose arguments the solution cannot take is the student's to mend", async () => {
    const { text } = await answerTo("largest", `${STUB}\ncheckExpect(\nlargest(3), 3);`);
    expect(text).toMatch(/^3: This example fails .* Are its arguments as the exercise describes/);
  });

  test.each(["largest(ticks(3)), 3", "ticks(largest([3])), 3", "largest([3]), ticks(3)"])(
    "checkExpect(%s) is an example, and is told of its missing name",
    async (parts) => {
      const { text } = await answerTo("largest", `${STUB}\ncheckExpect(${parts});`);
      expect(text).toMatch(
        /^3: This example fails even with a right largest. [^?]*ticks is not defined/,
      );
    },
  );

  test("where several answers are right, an example may expect any of them", async () => {
    const least = "const anyDivisor = (n, d = 2) => (n % d === 0 ? d : anyDivisor(n, d + 1));";
    const answerWith = (call) => answerTo("anyDivisor", `${least} checkExpect(${call});`);
    expect((await answerWith("anyDivisor(9), 3")).verdict).toBe("done");
    expect((await answerWith("anyDivisor(4), 2")).text).toContain("catches 0 of 1");
    expect((await answerWith("anyDivisor(9), 4")).text).toContain("fails even with a right");
  });
});

describe("definitions", () => {
  test.each([
    ["(all) => Math.max(0, ...all)", "largest([-1]) is not right yet."],
    ["(all) => { if (all.length > 1) return Math.max(...all); }", "end in a return?"],
    ["(all) => all.pop()", "largest([0]) tries to change its input"],
    ["(all) => largest(all)", "largest([0]) keeps calling itself without end."],
    ["(all) => { throw `no ${all}`; }", 'largest([0]) stops with an error: "no 0"'],
    ["3", "largest must be a function, and is 3."],
  ])("%s is told: %s", async (value, words) => {
    const { text, verdict } = await answerTo("largest", `const largest = ${value};`);
    expect([verdict, text]).toEqual(["unfinished", expect.stringContaining(words)]);
  });

  test.each([
    ["function countWhere(items, passes) { return items; // stub\n}", true],
    ["const countWhere = (items, passes) => passes;", true],
    ["const countWhere = function (items) { return (items as never); };", true],
    ["const countWhere = (items) => items.length;", false],
    ["const countWhere = ({ length }) => length;", false],
    ["function countWhere(items) { if (items.length > 0) return 1; return items; }", false],
  ])("%s is a stub, and is not shown the answer: %s", async (code, isStub) => {
    const { text, remarks } = await answerTo("countWhere", code);
    expect(text.includes("still a stub")).toBe(isStub);
    expect(remarks.some(({ sides }) => sides)).toBe(!isStub);
  });

  test("a definition that the run never meets is said to be missing", async () => {
    const { text } = await answerTo("largest", "let largest; const Largest = 1;");
    expect(text).toContain("does not define largest. There is Largest");
  });

  test("a right function is done only once its examples catch every fault", async () => {
    const right = "const largest = (all) => Math.max(...all);";
    expect((await answerTo("largest", right)).verdict).toBe("unfinished");
    expect((await answerTo("largest", right + EXAMPLE)).verdict).toBe("done");
  });

  test("an error elsewhere in the program costs only the functions that it spoils", async () => {
    const after = 'throw new Error("to do"); const LEAST = -Infinity;';
    const answerWith = (body) =>
      answerTo("largest", `function largest(all) { return ${body}; } ${after}`);
    expect((await answerWith("Math.max(...all)")).text).toContain("largest is right");
    expect((await answerWith("Math.max(LEAST, ...all)")).text).toContain("program stops: to do");
  });

  test("a constant's answer is not given away, except as a picture where no hint fits", () => {
    const remarkOn = (value, expected, hint?) =>
      remarkOnDefinition(largest, {
        kind: "different",
        args: [],
        outcome: { kind: "value", value },
        expected,
        isStub: false,
        hint,
      });
    const [small, large] = [1, 2].map((side) => library.square(side, "solid", "red"));
    expect(remarkOn([280], [267])).toMatchObject({ sides: [["Yours", [280]]], advice: undefined });
    expect(remarkOn(small, large, "Look.")).toMatchObject({
      sides: [["Yours", small]],
      advice: "Hint: Look.",
    });
    expect(remarkOn(small, large).sides[1]).toEqual(["The right answer", large]);
  });

  test("a wrong seed is called a seed, and not by its field", () => {
    const [value, expected] = [1, 2].map((n) => ({ seed: library.makeSeed(n) }));
    const outcome = { kind: "value", value } as const;
    const difference = { kind: "different", args: [0], outcome, expected, isStub: false } as const;
    expect(remarkOnDefinition(largest, difference).advice).toMatch(/^The seeds differ/);
  });

  test("a solution that throws is not the student's fault", async () => {
    const { text, verdict } = await answerTo("throws", "const throws = (n) => n;");
    expect(verdict).toBe("unknown");
    expect(text).toMatch(/not yours: in its solution, throws\(\d\) stops with an error: too big/);
  });
});

describe("a case as code", () => {
  const evaluate = (code) =>
    new Function(...Object.keys(library), `return ${code}`)(...Object.values(library));

  test("gives the same data and images again", () => {
    const { circle, rotate, above } = notingLibrary();
    const image = fc
      .nat(9)
      .map((n) => above(rotate(n, circle(n, "solid", "red")), library.emptyImage));
    const data = fc.anything({ withMap: true, withSet: true, maxDepth: 1, maxKeys: 3 });
    fc.assert(
      fc.property(fc.tuple(data, fc.record({ image })), (value) => {
        expect(library.isEqual(evaluate(codeOf(value)), value)).toBe(true);
      }),
    );
  });

  test("makes any seed with makeSeed, from its own number if that is small", () => {
    expect(codeOf({ seed: library.makeSeed(7) })).toBe("{ seed: makeSeed(7) }");
    const [, next] = library.withRandom(library.makeSeed(7), (random) => random.int(1, 6));
    expect(codeOf(next)).toMatch(/^makeSeed\(\d+\)$/);
    expect(evaluate(codeOf(next))).toEqual(next);
    for (const other of [{ randomState: -1 }, { randomState: 1, more: 2 }]) {
      expect(evaluate(codeOf(other))).toEqual(other);
    }
  });

  test("has a table for a function that needs names from its own file", () => {
    const input = watched(
      (
        (step) => (n) =>
          n + step
      )(10),
    );
    [1, 2, 1].forEach(input);
    expect(codeOf(input)).toBe("(x) => (x === 1 ? 11 : 12)");
  });
});

describe("an exercise's author", () => {
  test.each([
    [throws, /its solution, throws\(\d\) stops with an error/],
    [hangs, /its solution, hangs\(7\) does not finish/],
    [{ ...largest, solution: (all) => all.sort()[0] }, /its solution, .* tries to change/],
    [{ ...largest, inputs: fc.nat() }, /must give lists of arguments/],
    [{ ...largest, inputs: fc.nat().map(() => JSON.parse("")) }, /inputs cannot be made/],
    [{ ...largest, accepts: () => false }, /does not accept its own/],
    [{ ...adder, accepts: undefined }, /Does it need accepts/],
    [{ ...largest, faults: { same: largest.solution } }, /"same" is right on all/],
    [{ ...largest, faults: { stuck: hangs.solution } }, /"stuck" never ends/],
  ])("hears of mistake %#", async (exercise, words) => {
    const mistakes = await audit(exercise, async (task) => withinSeconds(1, task));
    expect(mistakes).toEqual([expect.stringMatching(words)]);
  });

  test.each([
    [[{ ...largest, solution: undefined }], "largest needs a function as its solution"],
    [[{ ...largest, inputs: [[1]] }], "needs an arbitrary"],
    [[{ ...largest, faults: [largest.solution] }], "a record of functions"],
    [[{ ...largest, name: "two words" }], "name must be"],
    [[largest, largest], "Two exercises are named largest"],
    [largest, "a list of exercises"],
  ])("is refused record %#", (given, words) => {
    expect(() => expectExercises(given)).toThrow(words);
  });
});
