// checkProgram plays all the players, and has them leave and join.

import { checkProgram } from "big-bang-ts/testing";
import { test } from "vitest";
import { duckOf } from "./players.ts";
import program from "./program.ts";
import { ducklingsIn } from "./tick.ts";
import { DUCKLINGS, HEIGHT, REST_TICKS, WIDTH, WINNING_SCORE } from "./world.ts";

const isPlaying = ({ round }) => round.kind === "playing";
const isOnThePond = ({ x, y }) => 0 < x && x < WIDTH && 0 < y && y < HEIGHT;
const totalScore = ({ ducks }) => ducks.reduce((total, { score }) => total + score, 0);

const RULES = {
  maxEvents: 15_000,
  always: {
    "every bird is on the pond": (world) =>
      [...ducklingsIn(world), ...world.ducks.map(({ center }) => center)].every(isOnThePond),
  },
  everyStep: {
    "ducklings come only by hatching, and go only to the nest": (before, event, after) => {
      if (event.kind !== "tick") return ducklingsIn(after).length === ducklingsIn(before).length;
      const left = ducklingsIn(before).length - (totalScore(after) - totalScore(before));
      return !isPlaying(before) || ducklingsIn(after).length === Math.min(left + 1, DUCKLINGS);
    },
    "a key changes only its own player's duck": (before, event, after) =>
      event.kind !== "by" ||
      before.ducks.every((duck) => duck.player === event.player || after.ducks.includes(duck)),
  },
  eventually: {
    "another round begins": {
      whenever: (world) => !isPlaying(world),
      reaches: isPlaying,
      withinTicks: REST_TICKS,
    },
  },
};

test("the rules hold whoever plays, comes and goes", () => {
  checkProgram(program, {
    ...RULES,
    sometimes: {
      "one duck lures away another's ducklings": (before, _, after) =>
        isPlaying(before) &&
        before.ducks.some((was) => {
          const is = duckOf(after, was.player);
          return is?.score === was.score && is.followers.length < was.followers.length;
        }),
      "a duck leaves with ducklings behind it": (before, event) =>
        event.kind === "leave" && duckOf(before, event.player).followers.length > 0,
    },
  });
});

// It takes a long search to win a whole round, so here ducks get a head start.
test("and they hold at the end of a round", () => {
  const nearlyWon = (duck) => ({ ...duck, score: Math.max(duck.score, WINNING_SCORE - 1) });
  const onJoin = (world, player) => {
    const after = program.onJoin(world, player);
    return { ...after, ducks: after.ducks.map(nearlyWon) };
  };
  checkProgram(
    { ...program, onJoin },
    {
      ...RULES,
      maxEvents: 40_000,
      sometimes: {
        "a player who joined late wins": (_before, _event, { round }) =>
          round.kind === "won" && round.winners.some((player) => player > 2),
        "a winner leaves before the next round": ({ round }, event) =>
          round.kind === "won" && event.kind === "leave" && round.winners.includes(event.player),
        "the next round begins": (before, _, after) => !isPlaying(before) && isPlaying(after),
      },
    },
  );
});
