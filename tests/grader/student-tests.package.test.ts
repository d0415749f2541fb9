import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { COUNTER, folderOf, grade, inCheckout, run } from "./command.ts";

const NEXT = "export function next(n) { return n + 1; }";
const CHECK = 'import { checkExpect } from "big-bang-ts";';
const HEAD = `import { afterAll, beforeAll, beforeEach, describe, expect, expectTypeOf, it, onTestFinished, test, vi } from "vitest";
${CHECK} import { next } from "./program.ts";
const check = () => expect(next(1)).toBe(2);`;

/** Each passes in Vitest, and fails if `next` changes nothing. */
const IN_VITEST = {
  table: "test.each`\n a | b \n ${1} | ${2} \n`('$a', ({ a, b }) => expect(next(a)).toBe(b));",
  conditions: 'test.skipIf(true)("a", () => null.x); it.runIf(true).each([1])("b", check);',
  counts:
    'test("a", ({ expect }) => { expect.assertions(2); expect.hasAssertions(); expect(1).toBe(1); if (next(1) === 2) expect(1).toBe(1); });',
  options:
    'describe("a", { timeout: 9999 }, async () => { await 1; test("b", { retry: 1 }, check); });',
  fails:
    'test.fails("a", () => expect(next(1)).toBe(1)); test.todo("b"); test("c", (it) => it.skip());',
  hooks: `let n = 0; beforeAll(async () => void (n += await 1)); beforeEach(() => () => (n = next(n)));
    test("a", () => onTestFinished(() => undefined)); afterAll(() => expect(n).toBe(2));`,
  fixtures:
    'test.extend({ two: ({}, use) => use(next(1)) })("a", ({ two }) => expect(two).toBeOneOf([2]));',
  spies:
    'test("a", () => { const spy = vi.fn(next); spy(1); expect(spy).toHaveReturnedWith(2); });',
  promises:
    'test.concurrent("a", async () => { expectTypeOf(next).returns.toBeNumber(); await expect(Promise.resolve(next(1))).resolves.toBe(2); });',
  only: 'describe.only("a", () => { test("b", () => {}); }); test("c", () => null.x); test.only("d", check);',
  "check-in-test": 'test("a", () => checkExpect(next(1), 2));',
  assert: 'import assert from "node:assert"; test("a", () => assert.equal(next(1), 2));',
};

const withTests = (body) => ({ "program.ts": NEXT, "program.test.ts": `${HEAD}\n${body}` });

const STUDENTS = {
  ...Object.fromEntries(Object.entries(IN_VITEST).map(([name, body]) => [name, withTests(body)])),
  "top-level": withTests("checkExpect(next(1), 2);"),
  beside: { "program.ts": `${CHECK} checkExpect(next(1), 2); ${NEXT}` },
  unexported: {
    "program.ts": `${CHECK} const next = (n) => n + 1; checkExpect(next(1), 2); export {};`,
  },
  "private-namesake": {
    "program.ts": `${NEXT} export * from "./turns.ts";`,
    "turns.ts": 'function next() { return "mine"; } export const turn = next();',
    "program.test.ts": `${HEAD} import { turn } from "./program.ts"; test("a", check); test("b", () => expect(turn).toBe("mine"));`,
  },
  "beside-a-stub": {
    "program.ts": 'export * from "./next.ts";',
    "next.ts": `${CHECK} export const next = (n) => n; const two = next(1); checkExpect(two, 2);`,
    "program.test.ts": "",
  },
  "beside-a-stale-one": {
    "program.ts": `${CHECK} ${NEXT} checkExpect(next(1), 2);\ncheckExpect(1, 3);`,
  },
  "left-in-only": withTests('test.only("a", () => {}); test("b", check);'),
  renamed: { "program.ts": NEXT, "next.test.ts": `${HEAD} test("a", check);` },
  snapshot: withTests('test("a", check); test("b", () => expect(1).toMatchSnapshot());'),
};

const OTHERS = {
  wrong: withTests("\ncheckExpect(next(1), 3);\ncheckExpect(next(2), 3);"),
  miscounts: withTests('test("a", () => { expect.assertions(2); check(); });'),
  skipped: withTests('test.skip("a", check);'),
  timers: withTests('test("a", () => { vi.useFakeTimers(); check(); });'),
  mocks: withTests('vi.mock("./program.ts"); test("a", check);'),
};

let [root, marked] = [];
beforeAll(async () => {
  const assignment = folderOf({
    "assignment.json": readFileSync(join(COUNTER, "assignment.json")),
    // Their own checks are none of the student's.
    "right.ts": `${CHECK} ${NEXT} checkExpect(next(1), 2);`,
    "wrong.ts": `${CHECK} export const next = (n) => n; checkExpect(next(1), 2);`,
    "rubric.ts": `import { testItems } from "big-bang-ts/course";
      export default testItems({ tests: "program.test.ts", replaces: ["next"], solutions: ["right.ts"],
        faults: { "no change": "wrong.ts" }, points: { passing: 2, eachFault: 1 } });`,
  });
  const files = Object.entries({ ...STUDENTS, ...OTHERS }).flatMap(([name, own]) =>
    Object.entries(own).map(([path, text]) => [`${name}/${path}`, text]),
  );
  root = folderOf(Object.fromEntries(files));
  marked = await grade(assignment, root);
});

test("Vitest itself passes the tests that are said to pass in it", async () => {
  const include = Object.keys(IN_VITEST).map((name) => `${name}/program.test.ts`);
  const alias = { "big-bang-ts": inCheckout("dist/index.js") };
  const config = { resolve: { alias }, test: { include, isolate: false } };
  folderOf({ "vitest.config.mjs": `export default ${JSON.stringify(config)};` }, root);
  symlinkSync(inCheckout("node_modules"), join(root, "node_modules"), "junction");
  const words = [inCheckout("node_modules/vitest/vitest.mjs"), "run", "--allowOnly", "--no-cache"];
  const { stdout } = await run(process.execPath, [...words, "--maxWorkers=1"], {
    cwd: root,
    env: { NO_COLOR: "1" },
  });
  expect(stdout).toContain(`Test Files  ${include.length} passed (${include.length})`);
});

test.each(Object.keys(STUDENTS))("the tests of %s pass, and catch the fault", (name) => {
  const { score, tests } = marked.resultsOf(name);
  expect(score, JSON.stringify(tests)).toBe(3);
});

test.each([
  ["wrong", 1, '"program.test.ts, line 5" fails on a correct solution'],
  ["miscounts", 0, "was to make 2 assertions, and made 1"],
  ["skipped", 0, "has no tests"],
  ["timers", 0, "cannot run Vitest's vi.useFakeTimers"],
  ["mocks", 0, "cannot run Vitest's vi.mock"],
])("the tests of %s earn %i, and the reason is given", (name, points, words) => {
  const { score, tests } = marked.resultsOf(name);
  expect([score, tests[0].output]).toEqual([points, expect.stringContaining(words)]);
});

test("a test that cannot run here is named in a note", () => {
  expect(marked.resultsOf("snapshot").output).toContain(
    `The test "b" is left out. The grader cannot run Vitest's toMatchSnapshot.`,
  );
});
