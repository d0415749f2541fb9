// Single passes of the shrinker, each on a play that the others would leave as it is.
import { press, release, ticks } from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { expect, test } from "vitest";
import { goalRules, reach, stepOf } from "../../src/tools/testing/play.ts";
import { mendedPlay } from "../../src/tools/testing/player/possible.ts";
import { newBudget } from "../../src/tools/testing/search/budget.ts";
import { climbAgain } from "../../src/tools/testing/shrink/climbing.ts";
import { dropDetours, dropStretches } from "../../src/tools/testing/shrink/dropping.ts";
import { cancelHolds } from "../../src/tools/testing/shrink/holds.ts";
import { dropIdleInput } from "../../src/tools/testing/shrink/idle-input.ts";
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

test("idle input is cut from a play of 50,000 steps", () => {
  const events = [
    ...Array(5000)
      .fill([...hold("left", 0), ticks(8)])
      .flat(),
    ...hold("right", 1),
  ];
  const { events: left } = shrunk(slider, (w) => w.x === 1, events, dropIdleInput(slider));
  expect(left).toEqual([ticks(40_000), press("right"), ticks(1)]);
});

test("idle input is cut, though a release that changes nothing is needed for the next press", () => {
  const gun = programOf(
    { shots: 0, time: 0 },
    {
      onTick: (w) => ({ ...w, time: w.time + 1 }),
      onKey: (w, key) => (key === " " ? { ...w, shots: w.shots + 1 } : w),
      onRelease: (w) => w,
      keyRepeat: false,
    },
  );
  const events = [...hold(" ", 20), ...hold("a", 1), ticks(20), press(" ")];
  expect(shrunk(gun, (w) => w.shots === 2, events, dropIdleInput(gun)).events).toEqual([
    ...hold(" ", 20),
    ticks(21),
    press(" "),
  ]);
});

test("a play in which every input changes all that follows is made again with few", () => {
  // Each key stirs the pot, and one stir in twenty scores.
  const pot = programOf(
    { brew: 1, score: 0 },
    {
      onKey(w, key) {
        const brew = (w.brew * 75 + key.charCodeAt(0)) % 65_537;
        return { brew, score: w.score + Number(brew % 20 === 0) };
      },
    },
  );
  const rules = goalRules(pot, (w) => w.score === 20, stepOf(pot));
  const keys = Array.from({ length: 2000 }, (_, at) =>
    press("abcdefgh"[((at * at) % 8) ^ (at % 7)]),
  );
  const long = reach(rules, { origin: { seed: 0 }, events: keys });
  expect(long.events.length).toBeGreaterThan(300);
  const short = climbAgain(pot, rules, long, newBudget(undefined, 100_000));
  expect(reach(rules, short).events.length).toBeLessThan(long.events.length / 3);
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
  for (const pass of [dropStretches, dropIdleInput(room)])
    expect(shrunk(room, goal, events, pass).tries).toBeLessThan(100);
});
