import { makeSeed, press, square } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { programOf } from "../support/programs.ts";
import { failureOf } from "./support.ts";

const QUICK = { maxEvents: 3000 };

describe("any kind of world", () => {
  class Tally {
    constructor(count) {
      this.count = count;
    }
    next() {
      return new Tally(this.count + 1);
    }
  }
  const depth = (list) => (list === null ? 0 : 1 + depth(list.rest));
  const KINDS = {
    "a number": [0, (n) => n + 1, (n) => n],
    "a tiny number": [0, (n) => n + 2 ** -30, (n) => n * 2 ** 30],
    "a string": ["", (s) => `${s}x`, (s) => s.length],
    "a Map": [new Map(), (m) => new Map([...m, [m.size, "x"]]), (m) => m.size],
    "a Set": [new Set(), (s) => new Set([...s, s.size]), (s) => s.size],
    "an instance": [new Tally(0), (t) => t.next(), (t) => t.count],
    "a linked list": [null, (rest) => ({ first: 1, rest }), depth],
    "a union": [
      { kind: "s0" },
      (u) => ({ kind: `s${+u.kind.slice(1) + 1}` }),
      (u) => +u.kind.slice(1),
    ],
    "an image and a Seed": [
      { n: 0, art: square(2, "solid", "red"), seed: makeSeed(1) },
      (w) => ({ ...w, n: w.n + 1 }),
      (w) => w.n,
    ],
  };
  const CODE = "the quick brown fox j";

  test.each(Object.entries(KINDS))(
    "a lock of 21 keys, kept in %s, opens in 21 events",
    (_, [initial, next, count]) => {
      const onKey = (world, key) => (key === CODE[count(world)] ? next(world) : initial);
      const always = { shut: (world) => count(world) < CODE.length };
      expect(failureOf(programOf(initial, { onKey }), { always }).trace.events).toEqual(
        [...CODE].map(press),
      );
    },
  );

  test("a lock opens in 21 events though a clock runs", () => {
    const program = programOf(
      { at: 0, time: 0 },
      {
        onTick: (w) => ({ ...w, time: w.time + 1 }),
        onKey: (w, key) => ({ ...w, at: key === CODE[w.at] ? w.at + 1 : 0 }),
      },
    );
    expect(failureOf(program, { always: { shut: (w) => w.at < 21 } }).trace.events).toHaveLength(
      21,
    );
  });

  test("a world that holds itself raises no alarm", () => {
    const ring = { others: [] };
    ring.others.push(ring, ring);
    const program = programOf({ ring, n: 0 }, { onTick: (w) => ({ ...w, n: w.n + 1 }) });
    expect(checkProgram(program, QUICK).steps).toBe(3000);
  });
});
