import { describe, expect, test } from "vitest";
import { collectExamples } from "../../playground/build/examples.ts";
import { readSource } from "../../playground/build/sources.ts";
import { adviceIn, problemsIn } from "../../playground/language/problems.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import { serviceFor } from "./language-service.ts";

const START = `import { bigBang, checkExpect, checkExpect as same, isHeld, noKeys, press, type Image, type KeyEvent, type Posn } from "big-bang-ts";
declare const head: Posn, food: Posn | undefined, tail: readonly Posn[], a: Image, b: Image, pressed: KeyEvent, n: number;
`;

function advice(rules: readonly string[], code: string, others = {}): string[] {
  const service = serviceFor({ "program.ts": START + code, ...others });
  return adviceIn(service, "program.ts", rules).map(({ message }) => message);
}

const withKey = (body: string) => `function f(key: string) { ${body} }`;
const above = (comment: string) => `${comment}\nfunction f() {}`;

describe.each([
  {
    rule: "condition",
    refused: [
      [withKey('if (key = "left") return;'), 'key === "left"'],
      [withKey('while (n > 0 && (key = "a")) {}'), 'key === "a"'],
      [withKey('return key = "a" ? 1 : 2;'), "write ==="],
      ["function f(y: number): boolean { return y = 0; }", "y === 0"],
      ["[1].filter((x) => x = 1);", "x === 1"],
      [withKey('if (key === "left" || "a") return;'), 'Write key === "a"'],
      ["if (n === 1 || n === 2 || 3) {}", "Write n === 3"],
      [withKey('if (key !== "a" && "b") return;'), 'Write key !== "b"'],
      [withKey('switch (key) { case "a" || "b": }'), 'Write case "a": case "b":'],
      ["tail.filter((it) => { it.x > 0; });", "Write return"],
    ],
    allowed: [
      withKey('if (key === "a") key = "b";'),
      withKey('while ((key = "a") !== "b") {}'),
      "[{ x: 1 }].forEach((it) => (it.x = 2));",
      'const plural = n !== 1 && "s";',
      "switch (true) { case n < 0 || n > 9: }",
      "tail.some((it) => { return it.x > 0; });",
    ],
  },
  {
    rule: "notation",
    refused: [
      ['"Score: ${n}";', "${n} is filled in only between backticks"],
      ["n ^ 2;", "Write **"],
      ["tail[-1];", "tail.at(-1)"],
      ['"abc"[-2];', '"abc".at(-2)'],
      ["tail[tail.length];", "tail.at(-1)"],
      ["3 in [n];", "[n].includes(3)"],
      ["for (const part in tail) {}", "write of"],
      ["[10, n].sort();", "sort((a, b) => a - b)"],
      ["tail.map((it) => { it.x * 2; });", "Write return"],
      ["[n].map((x) => { x: x });", "Write ({ … })"],
    ],
    allowed: [
      '`${n}`; "$" + n; "${"; "{n}";',
      "for (const i in tail) tail[i];",
      "n ^ (n >>> 15); n ^ 0xff;",
      "tail[tail.length - 1]; tail[0]; tail[-n];",
      "const turns: Record<number, string> = {}; turns[-1];",
      "const list = [1]; list[list.length] = 2;",
      '"x" in head; for (const field in head) {}',
      '["b", "a"].sort(); [n].sort((x, y) => y - x); new Int32Array(2).sort();',
      "tail.map((it) => { return it.x; }); tail.forEach((it) => { it.x; });",
    ],
  },
  {
    rule: "is-equal",
    refused: [
      ["head === food;", "Write isEqual(head, food)."],
      ["a != b;", "Write !isEqual(a, b)."],
      ["tail == [head];", "isEqual(tail, [head])"],
      ["tail.includes(head);", "tail.some((each) => isEqual(each, head))"],
      ["tail.indexOf(head);", "tail.findIndex("],
      ["switch (head) { case food: }", "isEqual(head, …)"],
      ["new Set(tail).has(head);", "isEqual(each, head)"],
      ["Object.is(a, b);", "isEqual(a, b)"],
      ["const f = <T extends Posn>(x: T, y: T) => x === y;", "isEqual(x, y)"],
    ],
    allowed: [
      "food === undefined; head.x === n; [1].includes(n); 'ab'.includes('a'); press === press;",
      "const f = (x: Posn | 'none') => x === 'none';",
      "const f = (x: number & { unit: 'm' }) => x === x;",
      "({ includes: (it: Posn) => it }).includes(head); new WeakSet().has(head);",
    ],
  },
  {
    rule: "key-name",
    refused: [
      ['pressed === "ArrowLeft";', 'Write "left".'],
      [withKey('return "Space" !== key;'), 'Write " ".'],
      [withKey('switch (key) { case "Enter": }'), 'Write "\\r".'],
      [withKey('return ["a", "Escape"].includes(key);'), 'Write "escape".'],
      [withKey("const MOVES = { ArrowUp: 1 }; return MOVES[key];"), 'Write "up".'],
      ['function f(w: 1, k: string) { return k === "KeyA"; } go({ onKey: f });', 'Write "a".'],
      [withKey('return key.toLowerCase() === "arrowleft";'), 'Write "left".'],
      [withKey('const GO = new Set(["Enter"]); return GO.has(key);'), 'Write "\\r".'],
      [withKey('return new Map([["ArrowUp", "Down"]]).get(key);'), 'Write "up".'],
      ["const MOVES = { ArrowUp: 1 } as const; MOVES[pressed];", 'Write "up".'],
      ['isHeld(noKeys, "Left");', 'Write "left".'],
      ['press("Backspace");', 'Write "\\b".'],
      ['go({ controls: { F1: "help" } });', 'Write "f1".'],
    ],
    allowed: [
      'pressed === "A"; pressed === " "; pressed === "left"; pressed === "-";',
      'const f = (label: string) => label === "Enter";',
      'const f = (key: "Home" | "Away") => key === "Home";',
    ],
  },
  {
    rule: "portable-math",
    refused: [
      ["Math.sin(1);", "sinDegrees"],
      ["Math.atan2(1, 2);", "angleOf"],
      ["const { hypot } = Math;", "distance"],
      ["n ** 1.5;", "Multiply"],
      ["[1].map(Math.log);", "breaks replay"],
    ],
    allowed: [
      "Math.sqrt(Math.abs(Math.PI));",
      "n ** 2 + 2 ** n;",
      "const Math = { sin: 1 }; Math.sin;",
    ],
  },
  {
    rule: "real-purpose",
    refused: [
      [above("// todo: say what it does"), "puts the work off"],
      [above("/** @todo */"), "puts the work off"],
      [above("/** Like this. */"), "puts the work off"],
      [above("// const SPEED = 3;"), "is code"],
      [above("// function old(y) {\n//   return y + 1;\n// }"), "is code"],
      [above("// (n: number) => n + 1"), "is code"],
      [above("// f : World KeyEvent -> World"), "only a signature"],
      [above("// checkExpect(f(), 1)"), "is code"],
      [
        above("/** The template for A. Each [...] holds what an answer can be made from. */"),
        "template's",
      ],
      [above("/** The template for a helper that works on books. */"), "template's"],
    ],
    allowed: [
      above("// Moves the ball.\n// todo: bounce"),
      above("// Number -> Number\n// Moves the ball."),
      above("// red -> green"),
      above("// return the ball, moved down"),
      above("/** To do a jump, raises the toad (by one row). */"),
      above("// if the ball has landed, it stays"),
      above("/** 移动球。 */"),
    ],
  },
  {
    rule: "example",
    refused: [
      ["function f(x: 1, y: 1) {} f(1, 1);", "checkExpect(f(…, …), …);"],
      ["const g = () => 1; const f = () => g(); checkExpect(f(), 1);", "g has no example"],
      ["function f() {} // checkExpect(f(), 1);", "f has no example"],
      ["function f() {} const game = { onTick: f }; checkExpect(game, game);", "f has no example"],
    ],
    allowed: [
      "function f() { return 1; } same(f(), 1);",
      "const f = () => 1; const after = f(); checkExpect(after, 1);",
      "const f = () => 1; checkExpect([1].map(f), [1]);",
    ],
  },
  {
    rule: "clock-rate",
    refused: [
      ["go({ ticksPerSecond: 1 / 10 });", "Write ticksPerSecond: 10,"],
      ["const RATE = 1 / 28; go({ ticksPerSecond: RATE });", "ticksPerSecond: 28,"],
      ["const ticksPerSecond = 0.5; go({ ticksPerSecond });", "once in 2 seconds"],
    ],
    allowed: [
      "go({ ticksPerSecond: 60 / 2 }); go({ ticksPerSecond: n });",
      "go({ ticksPerSecond: 0.5, // slow\n});",
      "const R = R / 2; go({ ticksPerSecond: R });",
    ],
  },
])("$rule", ({ rule, refused, allowed }) => {
  test.each(refused)("refuses %s", (code, words) => {
    expect(advice([rule], code)).toEqual([expect.stringContaining(words)]);
  });
  test.each(allowed)("allows %s", (code) => {
    expect(advice([rule], code)).toEqual([]);
  });
});

test.each([
  ["'Score: ${n}';", "`Score: ${n}`;"],
  ["1 + n ^ 2;", "1 + n ** 2;"],
  ["tail[-1];", "tail.at(-1);"],
  ["for (const part in tail) {}", "for (const part of tail) {}"],
  ["[n].sort();", "[n].sort((a, b) => a - b);"],
  ["[n].map((x) => { x * 2 });", "[n].map((x) => { return x * 2 });"],
])("the button for %s mends it", (code, mended) => {
  const text = START + code;
  const [{ fix }] = adviceIn(serviceFor({ "program.ts": text }), "program.ts", ["notation"]);
  const [{ from, to, insert }] = fix.edits;
  expect(text.slice(0, from) + insert + text.slice(to)).toBe(START + mended);
  expect(problemsIn(serviceFor({ "program.ts": START + mended }), "program.ts")).toEqual([]);
});

test("an example may be in another file", () => {
  const others = { "a.test.ts": 'import { f } from "./program.ts"; f();' };
  expect(advice(["example"], "export function f() {}", others)).toEqual([]);
});

test("an = in a condition is not also called a change", () => {
  expect(advice(["condition", "no-mutation"], withKey('if (key = "a") {}'))).toHaveLength(1);
});

test("there is no advice from a rule that is off or unknown, nor on code that cannot be read", () => {
  expect(advice(["purpose", "of-a-later-release"], "let x = Math.random();")).toEqual([]);
  expect(advice(RULE_NAMES, "function f( {")).toEqual([]);
});

test.each([
  ["the first program", { files: { "program.ts": readSource("playground/welcome/program.ts") } }],
  ...Object.entries(collectExamples()),
])("%s opens with no advice", (_, { files, rules = RULE_NAMES }) => {
  expect(rules).toContain("no-mutation");
  const code = Object.keys(files).filter((file) => file.endsWith(".ts"));
  expect(code.flatMap((file) => adviceIn(serviceFor(files), file, rules))).toEqual([]);
});
