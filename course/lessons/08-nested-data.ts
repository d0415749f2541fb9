import { addPosn, isHeld, noKeys, posn, type HeldKeys } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { anyKeys, anyWorld, type FlyingBall, type World } from "./breakout-data.ts";

/** The world with its ball changed in this way, if the ball is flying. */
function inFlight(world: World, change: (ball: FlyingBall) => FlyingBall): World {
  return world.ball.kind === "flying" ? { ...world, ball: change(world.ball) } : world;
}

const direction: Exercise<[HeldKeys], number> = {
  name: "direction",
  solution: (keys) => (isHeld(keys, "right") ? 1 : 0) - (isHeld(keys, "left") ? 1 : 0),
  inputs: fc.tuple(anyKeys),
  faults: {
    "Try each arrow alone.": (keys) => Math.abs(direction.solution(keys)),
    "Try both arrows at once.": (keys) => (isHeld(keys, "left") ? -1 : direction.solution(keys)),
    "Try no keys at all.": (keys) => (keys.length === 0 ? 1 : direction.solution(keys)),
    "Try an arrow together with a key that is not one.": (keys) =>
      keys.length === 1 ? direction.solution(keys) : 0,
  },
};

const centerPaddle: Exercise<[World], World> = {
  name: "centerPaddle",
  solution: (world) => ({ ...world, paddle: { ...world.paddle, x: 200 } }),
  inputs: fc.tuple(anyWorld),
  faults: {
    "Try a paddle that is not in the middle already.": (world) => world,
    "Try a world in which a key is held, and check that it still is.": (world) => ({
      ...world,
      paddle: { x: 200, keys: noKeys },
    }),
    "Try a world whose ball is flying, and check the whole world.": (world) => ({
      ...centerPaddle.solution(world),
      ball: { kind: "waiting" },
    }),
  },
};

const gust: Exercise<[World, number], World> = {
  name: "gust",
  solution: (world, push) =>
    inFlight(world, (ball) => ({ ...ball, velocity: addPosn(ball.velocity, posn(push, 0)) })),
  inputs: fc.tuple(anyWorld, fc.integer({ min: -3, max: 3 })),
  faults: {
    "Try a ball that is already moving sideways.": (world, push) =>
      inFlight(world, (ball) => ({ ...ball, velocity: posn(push, ball.velocity.y) })),
    "Check the ball's speed downwards too.": (world, push) =>
      inFlight(world, (ball) => ({ ...ball, velocity: addPosn(ball.velocity, posn(push, push)) })),
    "Try a gust that blows to the left.": (world, push) => gust.solution(world, Math.abs(push)),
  },
};

export default [direction, centerPaddle, gust];
