import { press, release, ticks, type WorldEvent } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { numbersAround } from "./boundaries.ts";
import { anyWorld, ballsAt, type World } from "./breakout-data.ts";

type Step = [before: World, event: WorldEvent, after: World];

/** Steps of a game that may be faulty: the paddle may leap, and bricks may come and go. */
const anyStep = fc
  .tuple(
    anyWorld,
    fc.constantFrom(ticks(1), press("left"), press(" "), release("left")),
    numbersAround([-8, 0, 8], -20, 20),
    fc.nat(3),
    fc.nat(3),
  )
  .map(([world, event, move, goneBefore, goneAfter]): Step => {
    const paddle = { ...world.paddle, x: world.paddle.x + move };
    return [
      { ...world, bricks: world.bricks.slice(goneBefore) },
      event,
      { ...world, paddle, bricks: world.bricks.slice(goneAfter) },
    ];
  });

/** How far the paddle went to the right. */
function moved(before: World, after: World): number {
  return after.paddle.x - before.paddle.x;
}

/** How many bricks went. */
function broken(before: World, after: World): number {
  return before.bricks.length - after.bricks.length;
}

const isBetweenWalls: Exercise<[World], boolean> = {
  name: "isBetweenWalls",
  solution: ({ ball }) => ball.kind !== "flying" || (ball.center.x >= 0 && ball.center.x <= 400),
  inputs: fc
    .tuple(anyWorld, ballsAt(numbersAround([0, 400], -50, 450)))
    .map(([world, ball]) => [{ ...world, ball }]),
  faults: {
    "Try a ball that is not flying.": (world) =>
      world.ball.kind === "flying" && isBetweenWalls.solution(world),
    "Try a ball that has got out on the left.": ({ ball }) =>
      ball.kind !== "flying" || ball.center.x <= 400,
    "Try a ball that has got out on the right.": ({ ball }) =>
      ball.kind !== "flying" || ball.center.x >= 0,
    "Try a ball whose centre is exactly on a wall.": ({ ball }) =>
      ball.kind !== "flying" || (ball.center.x > 0 && ball.center.x < 400),
  },
};

const glides: Exercise<Step, boolean> = {
  name: "glides",
  solution: (before, _event, after) => Math.abs(moved(before, after)) <= 8,
  inputs: anyStep,
  faults: {
    "Try a leap to the left.": (before, _event, after) => moved(before, after) <= 8,
    "Try a leap to the right.": (before, _event, after) => moved(before, after) >= -8,
    "Try the longest move that is allowed.": (before, _event, after) =>
      Math.abs(moved(before, after)) < 8,
    "Try a paddle that stays still.": (before, _event, after) =>
      Math.abs(moved(before, after)) === 8,
  },
};

const keysBreakNothing: Exercise<Step, boolean> = {
  name: "keysBreakNothing",
  solution: (before, event, after) => event.kind !== "key" || broken(before, after) <= 0,
  inputs: anyStep,
  faults: {
    "Try a key press that does break a brick.": () => true,
    "Try a key press that breaks nothing.": (_before, event) => event.kind !== "key",
    "Try a tick that breaks a brick.": (before, _event, after) => broken(before, after) <= 0,
    "Try an event that is not a key press.": (before, event, after) =>
      event.kind === "key" && broken(before, after) <= 0,
  },
};

export default [isBetweenWalls, glides, keysBreakNothing];
