// Coverage, on code that is compiled and loaded as the playground does it.
import { expect, test } from "vitest";
import { compile } from "../../playground/language/compile.ts";
import type { Module } from "../../playground/language/protocol.ts";
import { createLoader } from "../../playground/runner/modules.ts";
import { coverageInWords, measure } from "../../src/tools/coverage/measure.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";

const IMPORTS = `import { checkError, checkExpect, checkSatisfied, square } from "big-bang-ts";\n`;

/** Runs files in which «this» is what no check should reach, and gives them marked as they were found. */
async function run(marked: Record<string, string>) {
  const texts = Object.entries(marked).map(([file, text]) => [
    file,
    IMPORTS + text.replace(/[«»]/g, ""),
  ]);
  const modules = texts.map(([file, text]) => compile(file, text) as Module);
  const thrown: unknown[] = [];
  const recorder = createRecorder((it) => thrown.push(it));
  const loader = createLoader({ modules, sprites: {} }, {}, undefined, recorder);
  for (const [file] of texts) await loader.load(file);
  const coverage = measure(recorder, loader.resolve);
  const found = texts.map(([file, text]) => [
    file,
    coverage.gaps
      .filter((gap) => gap.file === file)
      .reduceRight(
        (all, { from, to }) => `${all.slice(0, from)}«${all.slice(from, to)}»${all.slice(to)}`,
        text,
      )
      .slice(IMPORTS.length),
  ]);
  return { found: Object.fromEntries(found), coverage, thrown };
}

test.each(
  Object.entries({
    "?:": `const f = (n: number) => n > 0 ? 1 : «n < 0 ? -1 : 0»; checkExpect(f(1), 1);`,
    "if and else": `function f(n) { if (n > 0) { «return 1;» } else if (n < 0) return 2; else «return 3;» } checkExpect(f(-1), 2);`,
    "what follows a return": `function f(n) { if (n) return 1; «const m = n; return m;» } checkExpect(f(1), 1);`,
    cases: `function f(k) { switch (k) { case 1: case 2: return 0; case 3: { «return 1;» } default: «throw k;» } } checkExpect(f(1), 0);`,
    "what follows a switch": `function f(k) { switch (k) { case 1: break; } return k; } checkExpect(f(1), 1);`,
    "&&, || and ??": `const f = (a, b) => [a && «b», a || b, a ?? «b»]; checkExpect(f(0, 1), [0, 1, 0]);`,
    "??=": `function f(a) { a ??= «2»; return a; } checkExpect(f(1), 1);`,
    defaults: `function f({ x = «1», y = 2 }, z = «3») { return x + y + z; } checkExpect(f({ x: 0 }, 0), 2);`,
    "callbacks and records": `const f = (list) => list.map((x) => «({ x })»); checkExpect(f([]), []);`,
    "loops and catch": `function f(xs) { for (const x of xs) «f(x);» try { return 0; } catch { «return 1;» } } checkExpect(f([]), 0);`,
    methods: `class A { constructor(readonly n: number) {} get m() { return this.n; } f() { «return 0;» } } class B extends A { constructor(readonly k = 1) { super(k); } } checkExpect(new B().m, 1);`,
    "a function that is called, but by no check": `function f() { «return 1 ? 2 : 3;» } f(); const x = f(); checkExpect(1, 1);`,
    "a function that is only named": `const f = () => «1»; checkExpect(typeof f + f.name, "functionf");`,
    "code that ran before its check": `const f = (n) => n ? 1 : «0»; f(0); f(1); checkExpect(f(1), 1); f(0);`,
    "the expected value": `const f = () => 1; checkExpect(1, f());`,
    "a constant, through another": `const f = () => 1, g = () => «2»; const A = f(), B = g(); const { c } = { c: [A] }; checkExpect(c, [1]);`,
    "a constant in a branch": `const f = () => 1, g = () => «2»; const h = (b) => b ? A : «B»; const A = f(), B = g(); checkExpect(h(true), 1);`,
    "a name that only looks like a constant": `const f = () => «1»; const x = f(); const g = (x) => ({ x: x }).x; checkExpect(g(2), 2);`,
    "a constant that waits": `const f = (n) => n, g = (n) => n; const A = f(await 1); checkExpect(g(await A), 1);`,
    "examples in a loop": `const f = (n) => n, g = (n) => n; for (const n of [f(1)]) { const m = g(n); checkExpect(m, 1); }`,
    "examples in a list": `const f = () => 1, g = (n) => n; [f()].forEach((n) => { const m = g(n); checkExpect(m, n || 2); });`,
    "checkError and checkSatisfied": `function f(n) { if (n) throw n; «return 0;» } const ok = (n) => n > 0; checkError(() => f(1)); checkSatisfied(1, ok); checkSatisfied(1, (n) => n > 0 || n < 0);`,
    "checks by other names": `import * as bb from "big-bang-ts"; import { checkWithin as near } from "big-bang-ts"; import fc from "fast-check";
      const f = () => 1, g = () => 1, h = () => true; bb.checkExpect(f(), 1); near(g(), 1, 0); fc.assert(fc.property(fc.nat(), h));`,
    "a function that only has a check's name": `const f = () => «1»; { const checkExpect = (a) => «a»; checkExpect(f()); }`,
    checkProgram: `import { checkProgram } from "big-bang-ts/testing"; const first = () => 0;
      const program = { initial: first(), onTick: (n) => n < 0 ? «0» : n + 1, toDraw: () => square(1, "solid", "red") }; checkProgram(program, { maxEvents: 50 });`,
    "the function that starts the game": `import { bigBang } from "big-bang-ts"; function main() { bigBang({ initial: 0, onTick: (n) => «n» }); }`,
    "the function that starts a game for several": `import { playTogether } from "big-bang-ts/together"; function main() { playTogether({ initial: 0, onJoin: (n) => «n» }); }`,
  }),
)("coverage of %s", async (_, code) => {
  const { found, thrown } = await run({ "program.ts": code });
  expect([found["program.ts"], thrown]).toEqual([code, []]);
});

test("a constant counts through any kind of import, and a test file is not counted", async () => {
  const files = {
    "data.ts": `const a = () => 1, b = () => 2, c = () => 3, d = () => 4, e = () => «5»;
      export const A = a(), E = e(); const B = b(), D = d(); export { B as BEE, D }; export default c();`,
    "all.ts": `export * from "./data"; export * from "./all.ts"; export { D as DEE } from "./data.js";`,
    "all.test.ts": `import C, * as data from "./data.ts"; import { BEE, DEE } from "./all.ts"; const unused = () => 0;
      checkExpect([data.A, BEE, C, DEE], [1, 2, 3, 4]);`,
  };
  const { found, thrown } = await run(files);
  expect([found, thrown]).toEqual([files, []]);
});

test("a check whose argument throws counts as far as it got, and the program goes on", async () => {
  const code = `function f(n) { if (n) throw n; return 0; } checkExpect(f(7), 0); checkExpect(f(await 8), 0); checkExpect(f(0), 0);`;
  const { found, thrown } = await run({ "program.ts": code });
  expect([found["program.ts"], thrown]).toEqual([code, [7, 8]]);
});

test.each([
  [`const size = 1 > 0 ? 1 : 2; square(size, "solid", "red");`, undefined],
  [`const f = () => 1; checkExpect(f(), 1);`, "The checks reach every function and branch"],
  [`const f = (n) => n ? 1 : 2;`, "No check reaches 1 function"],
  [
    `const f = (n) => n && n ? 1 : 2, g = () => 0; checkExpect(f(0), 2);`,
    "No check reaches 1 function and 2 branches",
  ],
])("coverage in words: %s", async (code, words) => {
  expect(coverageInWords((await run({ "program.ts": code })).coverage)).toBe(words);
});
