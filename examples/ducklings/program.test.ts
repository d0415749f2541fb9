import {
  addPosn,
  centerOf,
  findLabeled,
  posn,
  press,
  release,
  sceneOf,
  silence,
  simulate,
  step,
  textsOf,
  ticks,
} from "big-bang-ts";
import { by, join, leave } from "big-bang-ts/together";
import { describe, expect, test } from "vitest";
import { deliver, follow, swim } from "./duck.ts";
import program from "./program.ts";
import * as sound from "./sound.ts";
import { ducklingsIn, gather } from "./tick.ts";
import {
  DUCK_RADIUS,
  DUCK_SPEED,
  DUCKLINGS,
  EMPTY_POND,
  HURRY,
  NEST,
  REST_TICKS,
  SPACING,
  TURN,
  WIDTH,
  WINNING_SCORE,
} from "./world.ts";

const play = (from, ...events) => simulate(program, events, { from });
const pond = (ducks, strays = []) => ({ ...EMPTY_POND, ducks, strays });
const duck = (player, center, more = {}) => ({
  player,
  center,
  heading: 0,
  keys: [],
  followers: [],
  score: 0,
  ...more,
});

const LINE = [posn(174, 50), posn(148, 50), posn(122, 50)];
const MOTHER = duck(1, posn(200, 50), { followers: LINE });
const THIEF = duck(2, posn(148, 65));
const FAR = duck(2, posn(60, 380));
const AT_THE_NEST = duck(1, NEST, { followers: [addPosn(NEST, posn(-SPACING, 0))] });
const WINNING = pond([{ ...AT_THE_NEST, score: WINNING_SCORE - 1 }, FAR]);

describe("the players", () => {
  test("each get a duck in a place of its own", () => {
    const { ducks } = simulate(program, [1, 2, 3, 4, 5, 6, 7, 8].map(join));
    expect(new Set(ducks.map(({ center }) => JSON.stringify(center))).size).toBe(8);
  });

  test("turn their own ducks, for as long as they hold a key", () => {
    const keys = [
      by(1, press("right")),
      by(2, press("left")),
      ticks(2),
      by(1, release("right")),
      ticks(1),
    ];
    const { ducks } = play(pond([MOTHER, FAR]), ...keys);
    expect(ducks.map(({ heading }) => heading)).toEqual([2 * TURN, 360 - 3 * TURN]);
  });

  test("can join in the middle of a round, and disturb nobody", () => {
    const { ducks } = play(pond([MOTHER, FAR]), join(3));
    expect(ducks).toMatchObject([MOTHER, FAR, { player: 3, followers: [], score: 0 }]);
  });

  test("leave their followers behind as strays", () => {
    expect(play(pond([MOTHER, FAR]), leave(1))).toEqual(pond([FAR], LINE));
  });
});

describe("a duck", () => {
  test("swims the way that it is heading", () => {
    expect(swim(FAR)).toEqual({ ...FAR, center: posn(60 + DUCK_SPEED, 380) });
  });

  test("glances off a bank, and turns right round in a corner", () => {
    expect(swim(duck(1, posn(WIDTH - DUCK_RADIUS, 99), { heading: 30 })).heading).toBe(150);
    expect(swim(duck(1, posn(99, DUCK_RADIUS), { heading: 300 })).heading).toBe(60);
    expect(swim(duck(1, posn(DUCK_RADIUS, DUCK_RADIUS), { heading: 225 })).heading).toBe(45);
  });

  test("is followed at a distance, by ducklings that hurry when they are far behind", () => {
    expect(follow(posn(203, 50), LINE)).toEqual([posn(177, 50), posn(151, 50), posn(125, 50)]);
    expect(follow(posn(400, 50), [posn(0, 50)])).toEqual([posn(HURRY, 50)]);
    expect(follow(posn(180, 50), LINE)).toEqual(LINE);
  });

  test("gathers only the strays that it touches, at the end of its line", () => {
    const [near, far] = [posn(210, 50), posn(300, 50)];
    expect(gather(pond([MOTHER], [near, far]), 1)).toEqual(
      pond([{ ...MOTHER, followers: [...LINE, near] }], [far]),
    );
  });

  test("lures away the duckling that it touches, and those behind it", () => {
    const { ducks } = gather(pond([MOTHER, THIEF]), 2);
    expect(ducks.map(({ followers }) => followers)).toEqual([LINE.slice(0, 1), LINE.slice(1)]);
  });

  test("scores its followers at the nest, and nowhere else", () => {
    expect(deliver({ ...MOTHER, center: NEST, score: 2 })).toEqual(duck(1, NEST, { score: 5 }));
    expect(deliver(MOTHER)).toEqual(MOTHER);
  });
});

describe("a round", () => {
  test("fills the pond with ducklings, one on each tick", () => {
    const countAfter = (count) => ducklingsIn(play(pond([FAR]), ticks(count))).length;
    expect([countAfter(3), countAfter(DUCKLINGS + 5)]).toEqual([3, DUCKLINGS]);
  });

  test("is won by all who get there on the same tick", () => {
    const [first] = WINNING.ducks;
    const second = { ...first, player: 2 };
    const world = play(pond([first, second, { ...FAR, player: 3 }]), ticks(1));
    expect([2, 3].map((player) => program.describe(world, player))).toEqual([
      "You win.",
      "Ducks 1, 2 win.",
    ]);
  });

  test("gives way to the next after a rest, even if its winner has left", () => {
    const resting = play(WINNING, ticks(1), leave(1), ticks(REST_TICKS - 1));
    expect(textsOf(sceneOf(program, resting, 2))).toContain("Duck 1 wins");
    expect(play(resting, ticks(1)).round).toEqual({ kind: "playing" });
  });

  test("starts from nothing", () => {
    expect(play(WINNING, ticks(1 + REST_TICKS)).ducks[0]).toMatchObject({
      followers: [],
      score: 0,
    });
  });
});

describe("each player", () => {
  test("sees a ring round their own duck, and a number on every duck", () => {
    const sceneFor = (player) => sceneOf(program, pond([MOTHER, FAR]), player);
    const ringX = (player) => Math.round(centerOf(findLabeled(sceneFor(player), "ring")[0]).x);
    expect([ringX(1), ringX(2)]).toEqual([MOTHER.center.x, FAR.center.x]);
    expect(textsOf(sceneFor(2)).filter((words) => words === "1")).toHaveLength(2); // and on its score
  });

  test("is told of their own duck", () => {
    expect(program.describe(pond([MOTHER, FAR]), 1)).toBe(
      "Duck 1: 3 following, 0 of 15 in the nest.",
    );
  });

  test.each([
    ["open water", pond([MOTHER, FAR]), silence, silence],
    ["a stray", pond([MOTHER, FAR], [posn(210, 50)]), sound.PEEP, silence],
    ["a theft", pond([MOTHER, THIEF]), sound.QUACK, sound.PEEP],
    ["the nest", pond([AT_THE_NEST, FAR]), sound.HOME, silence],
    ["the end of a round", WINNING, sound.ROUND_OVER, sound.ROUND_OVER],
    ["the rest after it", play(WINNING, ticks(1)), silence, silence],
  ])("hears %s", (_, world, ...expected) => {
    const after = step(program, world, ticks(1));
    expect([1, 2].map((player) => sound.hear(world, ticks(1), after, player))).toEqual(expected);
  });
});
