import fc from "fast-check";
import { expect, test } from "vitest";
import {
  packStep,
  readFromPage,
  readFromRelay,
  unpackStep,
} from "../../src/together/relayed/protocol.ts";
import { singleSteps } from "../../src/world/event.ts";
import { expectSharedEvent } from "../../src/world/players/event.ts";
import { mayHappen, NOBODY, rosterAfter } from "../../src/world/players/roster.ts";
import { sharedPlays } from "../support/shared-programs.ts";
import { relayInMemory } from "./in-memory.ts";
import { helloOf } from "./messages.ts";

const GOOD = [
  helloOf(),
  { kind: "input", input: ["key", "a"] },
  { kind: "input", input: ["release", "a"] },
  { kind: "input", input: ["button-down", 3, 4] },
  { kind: "checksum", hash: "0000aaaa" },
  { kind: "last", step: 1, hash: "0000aaaa", isOver: true },
  { kind: "welcome", player: 1, seed: 0, steps: 1 },
  { kind: "steps", steps: [0, [1, "join"], [1, ["key", "a"]], [1, ["move", 1, 2]]] },
  { kind: "news", away: [2], hasOtherVersion: false, isOver: false },
];

const PART = /"[^"]*"|\d+|true|false/g;
const ODD = [
  "1e999",
  "-0",
  "-1",
  "0.5",
  "1e21",
  "null",
  "[]",
  "{}",
  '""',
  '"__proto__"',
  '"constructor"',
  '"tick"',
  '"load"',
  '"\\ud800"',
  '{"toString":1}',
  "[".repeat(400) + "]".repeat(400),
];

const good = fc.constantFrom(...GOOD.map((message) => JSON.stringify(message)));

/** A good message with one name or value replaced, or with some characters spliced in. */
const damaged = fc.oneof(
  fc
    .tuple(good, fc.nat(), fc.oneof(fc.constantFrom(...ODD), fc.json()))
    .map(([text, at, other]) => {
      const parts = [...text.matchAll(PART)];
      const { index, 0: part } = parts[at % parts.length];
      return text.slice(0, index) + other + text.slice(index + part.length);
    }),
  fc
    .tuple(good, fc.nat(200), fc.nat(3), fc.string({ unit: "binary", maxLength: 3 }))
    .map(([text, at, cut, more]) => text.slice(0, at) + more + text.slice(at + cut)),
);

const anyData = fc.oneof(
  { weight: 6, arbitrary: damaged },
  good,
  fc.json(),
  fc.string({ unit: "binary" }),
  fc.uint8Array(),
);

test("whatever is sent, each reader gives a message that it would read again, or a short reason", () => {
  const seen = new Set();
  const property = fc.property(anyData, (data) => {
    for (const read of [readFromPage, readFromRelay]) {
      const message = read(data);
      seen.add(message.kind);
      if (message.kind === "unreadable") expect(message.reason).toMatch(/^[ -~]{20,123}$/);
      else expect(JSON.stringify(read(JSON.stringify(message)))).toBe(JSON.stringify(message));
      if (message.kind === "steps")
        message.steps.forEach((step) => expectSharedEvent("test", unpackStep(step)));
    }
  });
  fc.assert(property, { numRuns: 10_000 });
  expect(seen).toEqual(new Set([...GOOD.map(({ kind }) => kind), "unreadable"]));
});

test("every step of a play survives being packed", () => {
  const property = fc.property(sharedPlays, (play) => {
    const steps = [...singleSteps(play)];
    expect(JSON.parse(JSON.stringify(steps.map(packStep))).map(unpackStep)).toEqual(steps);
  });
  fc.assert(property);
});

const move = fc.oneof(
  fc.record({ kind: fc.constant("join"), who: fc.nat(4) }),
  fc.record({ kind: fc.constant("return"), who: fc.nat(4) }),
  fc.record({
    kind: fc.constant("close"),
    who: fc.nat(4),
    code: fc.constantFrom(1000, 1001, 1006, 4003),
  }),
  fc.record({ kind: fc.constant("send"), who: fc.nat(4), data: fc.oneof(good, anyData) }),
  fc.record({ kind: fc.constant("wait"), duration: fc.constantFrom(100, 4000, 61_000) }),
);

test("whatever others do, a player sees a game that keeps the rules, and another room sees nothing", () => {
  const property = fc.property(fc.array(move, { maxLength: 60, size: "max" }), (moves) => {
    const { join, wait } = relayInMemory({ steps: 200 });
    const [honest, elsewhere] = [join(), join({ room: "ELSEWHERE" })];
    const others = Array.from({ length: 5 }, () => join());
    for (const { kind, who, code, data, duration } of moves) {
      if (kind === "join") others[who] = join();
      if (kind === "return") others[who] = join({ token: others[who].token, steps: who });
      if (kind === "close") others[who].close(code);
      if (kind === "send") others[who].sendRaw(data);
      if (kind === "wait") wait(duration, 1000);
    }
    wait(100);
    let roster = NOBODY;
    for (const event of honest.events()) {
      expect(mayHappen(roster, { min: 2, max: 4 }, event)).toBe(true);
      if (event.kind === "leave") expect(roster.present.get(event.player).keys).toEqual([]);
      roster = rosterAfter(roster, event);
    }
    expect(honest.events().filter(({ player }) => player === 1)).toEqual([
      { kind: "join", player: 1 },
    ]);
    expect([elsewhere.story(), elsewhere.closed]).toEqual([["join(1)"], undefined]);
  });
  fc.assert(property, { numRuns: 200 });
});
