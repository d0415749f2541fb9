import { addPosn, posn, scalePosn, type Posn } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc, { type Arbitrary } from "fast-check";
import { numbersAround } from "./boundaries.ts";
import { anyPaddleX, anyVelocity, anyX, anyY, posns } from "./breakout-data.ts";

interface World {
  readonly ball: Ball;
  readonly paddle: number;
}

interface Ball {
  readonly center: Posn;
  readonly velocity: Posn;
}

/** Balls that have one of these `y`s. */
function ballsAt(ys: Arbitrary<number>): Arbitrary<Ball> {
  return fc.tuple(posns(anyX, ys), anyVelocity).map(([center, velocity]) => ({ center, velocity }));
}

/** How far the ball is to the right of the paddle's middle. */
function offset(world: World): number {
  return world.ball.center.x - world.paddle;
}

const isOut: Exercise<[World], boolean> = {
  name: "isOut",
  solution: (world) => world.ball.center.y > 308,
  inputs: fc
    .tuple(ballsAt(numbersAround([300, 308], 0, 400)), anyPaddleX)
    .map(([ball, paddle]) => [{ ball, paddle }]),
  faults: {
    "Try a ball that is far below the court, and not far to the right.": (world) =>
      world.ball.center.x > 308,
    "Try a ball that is only partly below the court.": (world) => world.ball.center.y > 300,
    "Try a ball that is exactly RADIUS below the court.": (world) => world.ball.center.y >= 308,
  },
};

const speedUp: Exercise<[Ball], Ball> = {
  name: "speedUp",
  solution: (ball) => ({ ...ball, velocity: scalePosn(2, ball.velocity) }),
  inputs: fc.tuple(ballsAt(anyY)),
  faults: {
    "Try a ball that moves both across and down, and check both speeds.": (ball) => ({
      ...ball,
      velocity: posn(ball.velocity.x, 2 * ball.velocity.y),
    }),
    "Try a ball that is going up, or to the left.": (ball) => ({
      ...ball,
      velocity: posn(2 * Math.abs(ball.velocity.x), 2 * Math.abs(ball.velocity.y)),
    }),
    "Check where the new ball is, as well as its velocity.": (ball) => ({
      center: addPosn(ball.center, scalePosn(2, ball.velocity)),
      velocity: scalePosn(2, ball.velocity),
    }),
  },
};

const isInLine: Exercise<[World], boolean> = {
  name: "isInLine",
  solution: (world) => Math.abs(offset(world)) <= 40,
  inputs: fc
    .tuple(anyPaddleX, numbersAround([-40, 40], -100, 100), anyY, anyVelocity)
    .map(([paddle, across, y, velocity]) => [
      { ball: { center: posn(paddle + across, y), velocity }, paddle },
    ]),
  faults: {
    "Try a ball that is far to the left of the paddle.": (world) => offset(world) <= 40,
    "Try a ball that is far to the right of the paddle.": (world) => offset(world) >= -40,
    "Try a ball that is just over one end of the paddle.": (world) => Math.abs(offset(world)) < 40,
    "Try a paddle that is far from the middle of the court, with the ball over it.": (world) =>
      Math.abs(world.ball.center.x - 200) <= 40,
  },
};

export default [isOut, speedUp, isInLine];
