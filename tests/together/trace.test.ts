import { readFileSync } from "node:fs";
import fc from "fast-check";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { parseTrace, press, replay, serializeTrace, simulate, ticks } from "big-bang-ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { programOf } from "../support/programs.ts";
import { logbook, sharedPlays } from "../support/shared-programs.ts";

const SAMPLE = readFileSync(new URL("../samples/trace-v2.json", import.meta.url), "utf8");
const withEvents = (events, version = 2) =>
  JSON.stringify({ ...JSON.parse(SAMPLE), version, events });

test("replay equals play, also by way of a file", () => {
  fc.assert(
    fc.property(sharedPlays, fc.nat(), (events, seed) => {
      const trace = recordTrace(logbook, events, { seed });
      expect(parseTrace(serializeTrace(trace))).toEqual(right(trace));
      expect(replay(logbook, trace)).toEqual(right(simulate(logbook, events, { seed })));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["as written", SAMPLE],
  ["with a byte-order mark and CRLF", `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`],
])("the sample of version 2 replays %s, and is written back the same", (_, file) => {
  const trace = parseTrace(file).right;
  expect(replay(logbook, trace).right).toEqual([
    ...["1 joins", "2 joins", "tick", "tick", "2 presses left", "1 drag 12,30"],
    ...["2 releases left", "2 leaves"],
  ]);
  expect(JSON.parse(serializeTrace(trace))).toEqual(JSON.parse(SAMPLE));
});

test("a play of one player's program is written as version 1", () => {
  expect(JSON.parse(serializeTrace({ seed: 0, events: [press("a"), ticks(1)] })).version).toBe(1);
});

test.each([
  [withEvents([{ kind: "join", player: 1 }], 1), "events[0].kind should be a known kind"],
  [withEvents([{ kind: "join", player: 0 }]), "events[0].player should be a whole number, 1 or"],
  [withEvents([{ kind: "by", player: 1 }]), "events[0].event is missing"],
  [withEvents([{ kind: "by", player: 1, event: ticks(1) }]), "should be a key, release or mouse"],
  [withEvents([{ kind: "by", player: 1, event: { kind: "key", key: 3 } }]), "events[0].event"],
])("a damaged event is named: %#", (file, words) => {
  expect(parseTrace(file).left.message).toContain(words);
});

test("a trace of the other kind of program is a Left that says so", () => {
  const { seed, events } = parseTrace(SAMPLE).right;
  expect(replay(programOf(0), { seed, events }).left.message).toContain(
    "join(1) is for a game of several players",
  );
  expect(replay(logbook, { seed, events: [press("a")] }).left.message).toContain("Say who did it");
});
