// Single passes of the shrinker, each on a play that the others would leave as it is.
import { press, release, ticks } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { expect, test } from "vitest";
import { goalRules, reach, stepOf } from "../../src/tools/testing/play.ts";
import { mendedPlay } from "../../src/tools/testing/player/possible.ts";
import { newBudget } from "../../src/tools/testing/search/budget.ts";
import { dropDetours, dropStretches } from "../../src/tools/testing/shrink/dropping.ts";
import { cancelHolds } from "../../src/tools/testing/shrink/holds.ts";
import { jostle } from "../../src/tools/testing/shrink/jostling.ts";
import { shrink } from "../../src/tools/testing/shrink/shrink.ts";
import { programOf } from "../support/programs.ts";

const MOST_TRIES = 5000;

/** What one pass makes of a play that reaches a goal, and how many tries that took. */
function shrunk(program, goal, events, pass) {
  const budget = newBudget(MOST_TRIES, 0);
  const rules = goalRules(program, goal, stepOf(program));
  const result = shrink(reach(rules, { origin: { seed: 0 }, events }), {
    judge: (script) => (budget.left--, reach(rules, script)),
    mend: (cut) => mendedPlay(program, cut),
    passes: [pass],
    budget,
  });
  return { events: result.events, tries: MOST_TRIES - budget.left };
}

const SPEEDS = { left: -1, right: 1 };
const slider = programOf(
  { x: 0, dx: 0 },
  {
    onTick: (w) => ({ ...w, x: w.x + w.dx }),
    onKey: (w, key) => ({ ...w, dx: SPEEDS[key] }),
    onRelease: (w) => ({ ...w, dx: 0 }),
  },
);
const hold = (key, count) => [press(key), ticks(count), release(key)];

test("two holds that partly undo each other shrink to one", () => {
  const events = [...hold("left", 5), ...hold("right", 11)];
  expect(shrunk(slider, (w) => w.x === 6 && w.dx === 0, events, cancelHolds).events).toEqual([
    ticks(5),
    ...hold("right", 6),
  ]);
});

test("inputs are moved in time so that others can go", () => {
  const events = [2, 3, 1, 4, 2, 3].flatMap((count) => [...hold("right", count), ticks(2)]);
  const { events: left } = shrunk(slider, (w) => w.x === 15 && w.dx === 0, events, jostle);
  expect(left.length).toBeLessThanOrEqual(12);
});

test("a loop is cut, though the world does not show which keys are down", () => {
  const bow = programOf(
    { wind: 0, isShot: false },
    {
      onTick: (w) => ({ ...w, wind: (w.wind + 1) % 10 }),
      onKey: (w) => w,
      onRelease: (w) => ({ ...w, isShot: true }),
    },
  );
  const events = [ticks(100), ...hold(" ", 1)];
  expect(shrunk(bow, (w) => w.isShot, events, dropDetours(bow)).events).toEqual(hold(" ", 1));
});

test("keys that must be let go before a leave do not use up the budget", () => {
  const room = programOf(
    { presses: 0, hasLeft: false },
    {
      players: { min: 1, max: 2 },
      onKey: (w) => ({ ...w, presses: w.presses + 1 }),
      onRelease: (w) => w,
      onLeave: (w) => ({ ...w, hasLeft: true }),
      keyRepeat: false,
    },
  );
  const inputs = [press("a"), press("b"), release("a"), release("b")];
  const events = [join(1), ...inputs.map((input) => by(1, input)), leave(1)];
  const goal = (w) => w.presses === 2 && w.hasLeft;
  expect(shrunk(room, goal, events, dropStretches).tries).toBeLessThan(100);
});
