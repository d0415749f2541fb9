import fc from "fast-check";
import { expect, test } from "vitest";
import { mouse, press, release, ticks } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { leaving, mayHappen, NOBODY, rosterAfter } from "../../src/world/players/roster.ts";
import { sharedPlays } from "../support/shared-programs.ts";

const SEATS = { min: 2, max: 3 };
const after = (...events) => events.reduce(rosterAfter, NOBODY);

test.each([
  ["the clock waits for enough players", [join(1)], ticks(1), false],
  ["they must be there at once", [join(1), leave(1), join(2)], ticks(1), false],
  ["it runs on when one leaves", [join(1), join(2), leave(1)], ticks(1), true],
  ["it rests in an empty game", [join(1), join(2), leave(1), leave(2)], ticks(1), false],
  ["a player may act before it starts", [join(1)], by(1, press("a")), true],
  ["one who has left may not", [join(1), leave(1)], by(1, press("a")), false],
  ["a number is not used twice", [join(1), leave(1)], join(1), false],
  ["a full game takes nobody", [join(1), join(2), join(3)], join(4), false],
  ["a leaver makes room", [join(1), join(2), join(3), leave(2)], join(4), true],
])("%s", (_, events, next, may) => {
  expect(mayHappen(after(...events), SEATS, next)).toBe(may);
});

test("a leaver lets go of their own keys and button, and of nobody else's", () => {
  const own = [press("a"), press("b"), release("a"), mouse(3, 4, "drag")].map((e) => by(1, e));
  expect(leaving(after(join(1), join(2), by(2, press("c")), ...own), 1)).toEqual([
    by(1, release("b")),
    by(1, mouse(3, 4, "button-up")),
    leave(1),
  ]);
});

test("whatever came before, a player's leaving is something that may happen", () => {
  fc.assert(
    fc.property(sharedPlays, (events) => {
      let roster = after(...events);
      for (const event of [...roster.present.keys()].flatMap((each) => leaving(roster, each))) {
        expect(mayHappen(roster, SEATS, event)).toBe(true);
        roster = rosterAfter(roster, event);
      }
      expect(roster.present.size).toBe(0);
    }),
  );
});
