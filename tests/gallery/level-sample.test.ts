import { readFileSync } from "node:fs";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { readLevel, writeLevel } from "../../examples/platformer/level-file.ts";

const SAMPLE = readFileSync(new URL("../samples/level-v1.json", import.meta.url), "utf8");
const LEVEL = {
  start: { x: 60, y: 440 },
  platforms: [{ left: 160, top: 360, width: 80 }],
  goals: [
    { x: 200, y: 320, moves: false },
    { x: 600, y: 260, moves: true },
  ],
  enemies: [{ x: 700, y: 440 }],
};

test("a level file of version 1 still opens", () => {
  expect(readLevel(SAMPLE)).toEqual(right(LEVEL));
});

test("a level is still saved as version 1", () => {
  expect(JSON.parse(writeLevel(LEVEL))).toEqual(JSON.parse(SAMPLE));
});
