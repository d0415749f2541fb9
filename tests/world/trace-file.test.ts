import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BigBangError,
  checkExpect,
  circle,
  parseTrace,
  replay,
  serializeTrace,
  type Trace,
} from "big-bang-ts";
import { MOST_TRACE_CHARACTERS } from "../../src/world/trace/parse-trace.ts";
import { longList, programOf, wanderer } from "../support/programs.ts";

const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const SAMPLE = sample("trace-v1.json");
const edited = (fields: object) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });

function parsed(text: string): Trace {
  const result = parseTrace(text);
  if (result._tag === "Left") throw result.left;
  return result.right;
}

const stored = (from: unknown) => parsed(serializeTrace({ seed: 0, events: [], from })).from;

test("a version 1 trace replays, so the generator and the hash are unchanged", () => {
  expect(parsed(SAMPLE).checksums).toHaveLength(4);
  expect(replay(wanderer, parsed(SAMPLE))).toMatchObject({ right: { log: "saved+left-leftdrag" } });
});

test("a version 1 starting world opens, with its checksum", () => {
  const from = {
    scores: new Map([["a", Infinity]]),
    seen: new Set([-0.5]),
    when: new Date(0),
    art: circle(4, "solid", "red"),
    list: [null, true, undefined, 2n],
  };
  const result = replay(programOf<unknown>(0), parsed(sample("trace-v1-from.json")));
  expect(result._tag).toBe("Right");
  checkExpect(result, { _tag: "Right", right: from });
});

test.each([
  ["a byte-order mark", `\uFEFF${SAMPLE}`],
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["other spacing", JSON.stringify(JSON.parse(SAMPLE), null, "\t")],
  [
    "fields from a later release",
    edited({ note: 1 }).replace('"kind":"key"', '"kind":"key","at":3'),
  ],
])("a file with %s reads like a clean one", (_, text) => {
  expect(parsed(text)).toEqual(parsed(SAMPLE));
});

test("a starting world keeps what JSON would lose", () => {
  const data = fc.anything({
    withMap: true,
    withSet: true,
    withBigInt: true,
    key: fc.constantFrom("a", "b c", "0"),
  });
  fc.assert(fc.property(data, (value) => void expect(stored([value])).toEqual([value])));
  expect([0, -0, null, false, -Infinity].map(stored)).toEqual([0, -0, null, false, -Infinity]);
});

test("a starting world may be 50,000 deep", () => {
  expect(() => checkExpect(stored(longList()), longList())).not.toThrow();
});

test("a starting world that a file would spoil is refused by name", () => {
  expect(() =>
    stored({
      balls: [
        new (class Ball {
          x = 0;
        })(),
      ],
    }),
  ).toThrow("cannot store from.balls[0]");
});

test.each([
  ["", "the file is empty"],
  [SAMPLE.slice(0, 200), "the file is not JSON, or is cut short"],
  [Buffer.from(`\uFEFF${SAMPLE}`, "utf16le").toString(), "the file is not UTF-8 text"],
  ["null", 'this is not a trace: its format is undefined, not "big-bang-trace"'],
  [
    edited({ version: 3, events: 1 }),
    "the trace has version 3, and this big-bang-ts reads versions 1 and 2",
  ],
  [edited({ seed: undefined }), "seed is missing"],
  [edited({ seed: "7" }), 'seed should be a number, but is "7"'],
  [edited({ events: {} }), "events should be a list, but is {}"],
  [
    edited({ events: [{ kind: "pad" }] }),
    'events[0].kind should be a known kind of event (tick, key, release, mouse or load), but is "pad"',
  ],
  [
    edited({ events: [{ kind: "tick", count: -1 }] }),
    "events[0].count should be a whole number, 0 or more, but is -1",
  ],
  [edited({ events: [{ kind: "key", key: "ArrowUp" }] }), "events[0].key should be a key"],
  [edited({ events: [{ kind: "mouse", x: 1, action: "move" }] }), "events[0].y is missing"],
  [edited({ checksums: [{ step: 1, hash: 2 }] }), "checksums[0].hash should be a string"],
  [edited({ from: { x: 1 } }), "from, the starting world, is damaged"],
  [edited({ from: [[1], [-7, 4e9]] }), "its lists hold over 10000000 items"],
  [
    edited({ events: Array(2).fill({ kind: "tick", count: 6e6 }) }),
    "too long: 12000000 steps; the limit is 10000000",
  ],
  [" ".repeat(MOST_TRACE_CHARACTERS + 1), "too large: 50000001 characters; the limit is 50000000"],
  [
    edited({ events: "X" }).replace('"X"', "[".repeat(1e5) + "]".repeat(1e5)),
    "events[0].kind is missing",
  ],
  [undefined as never, "expects the text of a file, given undefined"],
])("a malformed file is a Left that names the cause (%#)", (text, cause) => {
  expect(() => parsed(text)).toThrow(cause);
});

test("whatever is done to a file, it is refused or it can be replayed, and nothing throws", () => {
  const original = fc.constantFrom(SAMPLE, sample("trace-v1-from.json"));
  const spliced = fc
    .tuple(
      original,
      fc.nat(SAMPLE.length),
      fc.nat(4),
      fc.oneof(fc.string({ maxLength: 2 }), fc.json({ maxDepth: 1 })),
    )
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
  const field = fc.constantFrom("seed", "events", "checksums", "from", "version");
  const swapped = fc.tuple(field, fc.jsonValue()).map(([name, value]) => edited({ [name]: value }));
  fc.assert(
    fc.property(fc.oneof(spliced, swapped, fc.json(), fc.string()), (text) => {
      const result = parseTrace(text);
      if (result._tag === "Left") expect(result.left).toBeInstanceOf(BigBangError);
      else expect(["Left", "Right"]).toContain(replay(programOf(0), result.right)._tag);
    }),
    { numRuns: 3000 },
  );
});
