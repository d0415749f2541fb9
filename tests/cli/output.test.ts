import { expect, test } from "vitest";
import { framesOf } from "../../src/tools/cli/film/frames.ts";
import { libraryManifest } from "../../src/tools/node/library.ts";
import { printWorld } from "../../src/values/print.ts";
import { createProgress } from "../../src/tools/node/progress.ts";
import { projectFiles } from "../../src/tools/project/files.ts";
import { circle, press, release, ticks } from "../../src/index.ts";

test.each([
  ["Mon Jeu d'été", "mon-jeu-d-ete"],
  ["游戏", "game"],
  ["_.hidden", "hidden"],
  ["Vite", "vite-game"],
  ["big-bang-ts", "big-bang-ts-game"],
])("the project %s is the package %s", (name, expected) => {
  const files = projectFiles({ name, library: libraryManifest(), sources: {} });
  expect(JSON.parse(files["package.json"]).name).toBe(expected);
});

test("a world is printed whole, as a student would type it", () => {
  class Ship {
    keys = new Set(["a"]);
  }
  const world = { ship: new Ship(), map: new Map([[1, []]]), dot: circle(1, "solid", "red") };
  expect(printWorld(world)).toBe(
    '{ ship: Ship { keys: new Set(["a"]) }, map: new Map([[1, []]]), dot: an image (2 × 2) }',
  );
  expect(printWorld(Array.from({ length: 500 }, (_, index) => index))).toContain("  499,\n");
});

test("a world with no end is cut short", () => {
  const ring = { next: undefined };
  expect(printWorld(Object.assign(ring, { next: ring }))).toBe("{ next: (itself) }");
  const deep = Array(50_000)
    .fill(0)
    .reduce((rest) => ({ rest }), null);
  expect(printWorld(deep)).toContain("rest: …");
});

test("a short job shows no progress, and a long one logs a line now and then", () => {
  const linesOf = (millisecondsEach: number) => {
    const lines = [];
    let time = 0;
    const progress = createProgress(
      "Filming",
      100,
      { write: (line) => lines.push(line) },
      () => time,
    );
    for (let done = 0; done < 100; done += 1) {
      time += millisecondsEach;
      progress.advance();
    }
    progress.finish();
    return lines.join("");
  };
  expect(linesOf(1)).toBe("");
  expect(linesOf(100)).toBe(
    "Filming: 10% (10 of 100)\nFilming: 60% (60 of 100)\nFilming: 100% (100 of 100)\n",
  );
});

const toDraw = () => circle(1, "solid", "red");

test.each([1, 28, 60, 1000])(
  "at %i ticks a second, a film takes as long as the play",
  (ticksPerSecond) => {
    const program = { initial: 0, onTick: (n: number) => n + 1, toDraw, ticksPerSecond };
    const frames = [
      ...framesOf(program, { seed: 0, events: [ticks(3 * ticksPerSecond)] }, 3 * ticksPerSecond),
    ];
    expect(frames.at(-1).world).toBe(3 * ticksPerSecond);
    expect(Math.abs(frames.at(-1).time - 3000)).toBeLessThan(34);
    expect(frames.length).toBeLessThanOrEqual(93);
  },
);

test("a program with no clock gets a frame for each key", () => {
  const program = { initial: "", onKey: (typed: string, key: string) => typed + key, toDraw };
  const events = [press("a"), release("a"), press("b"), press("c")];
  expect([...framesOf(program, { seed: 0, events }, 4)].map((frame) => frame.world)).toEqual([
    "",
    "a",
    "ab",
    "abc",
  ]);
});
