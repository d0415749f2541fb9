// To check one page: npx vitest run --project unit tests/docs -t docs/testing.md
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createChecker } from "./harness/checker.ts";
import { ENTRY_POINTS, exportsOf } from "./harness/compiler.ts";
import { FAULTY_PAGES } from "./harness/faulty-pages.ts";
import { manualPages, sourcePages } from "./harness/pages.ts";

vi.mock("../../src/host/browser/page-host.ts", () => import("./harness/games.ts"));
vi.mock("../../src/tools/debugger/view/view.ts", () => import("./harness/games.ts"));
vi.mock("../../src/together/panes/play-in-panes.ts", () => import("./harness/games.ts"));
vi.mock("../../src/host/browser/options.ts", () => ({ parentIn: () => ({}) }));
vi.mock("../../src/host/fresh-seed.ts", () => ({ freshSeed: () => 1 }));

const pages = [...manualPages(), ...sourcePages()];
let checker;

beforeAll(() => {
  checker = createChecker([...pages, ...FAULTY_PAGES]);
  // Enough of a page for a block to look up the parent of its game.
  vi.stubGlobal("document", { body: {}, querySelector: () => ({}), getElementById: () => ({}) });
  vi.spyOn(console, "log").mockReturnValue();
});

afterAll(() => checker?.close());

for (const page of pages) {
  test(`${page.path} has code that runs and links that lead somewhere`, async () => {
    expect((await checker.problemsIn(page)).join("\n")).toBe("");
  });
}

for (const entry of ENTRY_POINTS) {
  test(`${entry.path} gives each function and constant a purpose and an example`, () => {
    const exports = exportsOf(entry);
    expect(exports, `${entry.path} is missing`).toBeDefined();
    const undocumented = exports
      .filter(({ isValue }) => isValue)
      .filter(({ purpose, examples }) => !purpose || !examples.some((e) => e.includes("```ts")));
    expect(undocumented.map(({ name }) => name)).toEqual([]);
  });
}

describe("the harness itself", () => {
  for (const page of FAULTY_PAGES) {
    test(`reports ${page.fault}, with the page and the line`, async () => {
      expect(await checker.problemsIn(page)).toEqual([expect.stringMatching(page.complaint)]);
    });
  }
});
