import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { MOST_CHARACTERS, readLevel, writeLevel } from "./level-file.ts";
import { MOST } from "./level.ts";
import { MEADOW } from "./meadow.ts";

const FILE = writeLevel(MEADOW);
const fileWith = (changes) => JSON.stringify({ ...JSON.parse(FILE), ...changes });

test("a level that is written is read back the same", () => {
  expect(readLevel(FILE)).toEqual(E.right(MEADOW));
});

test("a byte-order mark, CRLF line ends and unknown fields make no difference", () => {
  expect(readLevel(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)).toEqual(E.right(MEADOW));
  expect(readLevel(fileWith({ author: "me" }))).toEqual(E.right(MEADOW));
});

test("the fullest level fits in a file, with room to reformat it", () => {
  const filled = Object.entries(MOST).map(([list, most]) => [
    list,
    Array(most).fill(MEADOW[list][1]),
  ]);
  const file = writeLevel({ ...MEADOW, ...Object.fromEntries(filled) });
  expect(E.isRight(readLevel(file))).toBe(true);
  expect(file.length).toBeLessThan(MOST_CHARACTERS / 4);
});

test.each([
  ["it is empty", " \n"],
  ["it is cut short: a { is never closed", FILE.slice(0, 200)],
  ["it is not JSON: a level starts with {", "Dear diary"],
  ["it is not JSON: look for a comment, or a missing or extra comma, quote or bracket", '{"a":1,}'],
  ['it is not a level: format should be "big-bang-level"', "[1, 2]"],
  ["it is too large: 100001 characters, and the limit is 100000", FILE.padEnd(100_001)],
  ["version should be 1, but is 2", fileWith({ version: 2, start: "elsewhere" })],
  ["version is missing", fileWith({ version: undefined })],
  ["start.y is missing", fileWith({ start: { x: 20 } })],
  ["start should be an x and a y, but is null", fileWith({ start: null })],
  ["goals should be a list, but is a record", fileWith({ goals: {} })],
  [
    'goals[0].moves should be true or false, but is "no"',
    fileWith({ goals: [{ x: 20, y: 80, moves: "no" }] }),
  ],
  [
    "enemies[1].x should be a number from 20 to 780, but is -5",
    fileWith({ enemies: [MEADOW.start, { x: -5, y: 80 }] }),
  ],
  ["start.x should be a number from 20 to 780, but is Infinity", FILE.replace("60", "1e999")],
  [
    "platforms[0].width should be small enough to end by x = 800, but is 200",
    fileWith({ platforms: [{ left: 700, top: 100, width: 200 }] }),
  ],
  [
    "enemies should be a list of at most 50, but is a list of 51",
    fileWith({ enemies: Array(51).fill(MEADOW.start) }),
  ],
  [
    "start.x is missing",
    fileWith({ start: 0 }).replace(
      '"start":0',
      `"start":${"[".repeat(40_000)}${"]".repeat(40_000)}`,
    ),
  ],
])("a bad file is refused: %s", (problem, text) => {
  expect(readLevel(text)).toEqual(E.left(problem));
});

test("a file that ends early, anywhere, is said to be cut short", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: FILE.trim().length - 1 }), (length) => {
      expect(readLevel(FILE.slice(0, length))).toEqual(
        E.left(expect.stringContaining("cut short")),
      );
    }),
  );
});

test("any text gives either a short reason, or a level that can be saved and read again", () => {
  const place = fc.nat(FILE.length);
  const numbers = [...FILE.matchAll(/\d+|true|false/g)];
  const splice = (start, length, text) => FILE.slice(0, start) + text + FILE.slice(start + length);
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.tuple(place, fc.nat(20), fc.string({ maxLength: 3 })).map((edit) => splice(...edit)),
    fc
      .tuple(fc.constantFrom(...numbers), fc.oneof(fc.json(), fc.nat(900)))
      .map(([found, json]) => splice(found.index, found[0].length, json)),
    fc.dictionary(fc.constantFrom(...Object.keys(MEADOW)), fc.jsonValue()).map(fileWith),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const result = readLevel(text);
      if (E.isLeft(result)) expect(result.left).toMatch(/^.{10,200}$/s);
      else expect(readLevel(writeLevel(result.right))).toEqual(result);
    }),
    { numRuns: 1000 },
  );
});
