import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/installed.ts";
import { folderOf, grade, inCheckout } from "./command.ts";

/** A class made of copies of these folders of the checkout. */
function classOf(folders) {
  const root = scratchFolder();
  for (const [name, path] of Object.entries(folders)) {
    cpSync(inCheckout(path), join(root, name), { recursive: true });
  }
  return root;
}

const failed = ({ tests }) =>
  tests.filter(({ status }) => status === "failed").map(({ name }) => name);

test("the example gets full marks for Breakout, and three other designs full marks for play", async () => {
  const designs = ["classic", "bouncy", "grid"];
  const others = designs.map((name) => [name, `tests/grader/fixtures/breakouts/${name}`]);
  const root = classOf({ example: "examples/breakout", ...Object.fromEntries(others) });
  const { resultsOf } = await grade(inCheckout("course/breakout"), root);
  expect(resultsOf("example").score).toBe(100);
  for (const name of designs) {
    expect(failed(resultsOf(name)).filter((item) => item.startsWith("Play"))).toEqual([]);
  }
});

test("a faulty Breakout gets the same marks, messages, pictures and traces on every run", async () => {
  const game = readFileSync(inCheckout("tests/grader/fixtures/breakouts/classic/game.ts"));
  const program =
    'import { classic } from "./game.ts"; export default classic({ fault: "always flips y" });';
  const root = folderOf({ "a/game.ts": game, "a/program.ts": program });
  const [first, second] = await Promise.all(
    [1, 2].map(() => grade(inCheckout("course/breakout"), root)),
  );
  expect(first.resultsOf("a").score).toBe(79);
  expect(second.read("a/report.html")).toBe(first.read("a/report.html"));
});

test("the example gets full marks for Crossy Toad, and the starter few", async () => {
  const root = classOf({ example: "examples/crossy-toad", starter: "course/crossy-toad/starter" });
  const { resultsOf, status } = await grade(inCheckout("course/crossy-toad"), root);
  expect([status, resultsOf("example").score]).toEqual([0, 100]);
  expect(resultsOf("starter").score).toBeLessThanOrEqual(10);
});

test("a student's tests earn a point for each fault that a sound test catches", async () => {
  const root = classOf({
    example: "examples/hermit-crab",
    starter: "course/hermit-crab/starter",
    mixed: "examples/hermit-crab",
  });
  const tests = `import { describe, expect, it } from "vitest";
    import { growCrab } from "./crab.ts";
    const crab = (kind, size) => ({ kind, size, name: "A", color: "red", disposition: "shy" });
    describe("growCrab", () => {
      it("shows its source", () => { throw new Error(String(growCrab)); });
      it.each([[14, "large-shelled"]])("moves at %i", (size, kind) => {
        expect(growCrab(crab("small-shelled", size)).kind).toBe(kind);
      });
    });`;
  const { resultsOf } = await grade(
    inCheckout("course/hermit-crab"),
    folderOf({ "mixed/program.test.ts": tests }, root),
  );
  expect(resultsOf("example").score).toBe(20);
  expect(resultsOf("starter").score).toBe(5); // the stub keeps the traits, and its one test is sound
  const [passing, ...faults] = resultsOf("mixed").tests.slice(4);
  expect(passing).toMatchObject({ score: 0, output: expect.stringContaining("[native code]") });
  expect(faults.filter(({ score }) => score > 0)).toMatchObject([
    {
      name: "Tests: catch a crab that never leaves its small shell",
      output: 'Caught by "growCrab > moves at 14".',
    },
  ]);
});
