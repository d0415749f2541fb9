// The clock ticks for everyone, so nothing here is told a player.

import { clamp, isHeld, update, withRandom } from "big-bang-ts";
import { fly, headingOf, launch, rebound, waiting } from "./ball.ts";
import { isFull } from "./players.ts";
import {
  BALL_RADIUS,
  HEIGHT,
  MIDDLE,
  opposite,
  PADDLE_HEIGHT,
  PADDLE_SPEED,
  SERVE_ANGLE,
  SERVE_SPEED,
  WIDTH,
  type FlyingBall,
  type Paddle,
  type WaitingBall,
  type World,
} from "./world.ts";

/** Advances the game by one tick. */
export function tick(world: World): World {
  return moveBall({ ...world, left: slide(world.left), right: slide(world.right) });
}

/** Slides a paddle the way that its keys push it, as far as the edge of the court. */
export function slide(paddle: Paddle): Paddle {
  const push = (isHeld(paddle.keys, "down") ? 1 : 0) - (isHeld(paddle.keys, "up") ? 1 : 0);
  const y = clamp(paddle.y + push * PADDLE_SPEED, PADDLE_HEIGHT / 2, HEIGHT - PADDLE_HEIGHT / 2);
  return { ...paddle, y };
}

/** Plays a flying ball, or brings a waiting one nearer to its serve if both players are there. */
function moveBall(world: World): World {
  switch (world.ball.kind) {
    case "waiting":
      return isFull(world) ? countDown(world.ball, world) : world;
    case "flying":
      return playBall(fly(world.ball), world);
  }
}

/** Takes one tick off a ball's wait, and serves it at a random angle when none is left. */
function countDown(ball: WaitingBall, world: World): World {
  if (ball.ticksLeft > 1) return { ...world, ball: { ...ball, ticksLeft: ball.ticksLeft - 1 } };
  const [angle, seed] = withRandom(world.seed, (random) => random.real(-SERVE_ANGLE, SERVE_ANGLE));
  return { ...world, ball: launch(MIDDLE, ball.towards, angle, SERVE_SPEED), seed };
}

/** Lets the paddle ahead of a ball return it. A ball that has left the court is the other's point. */
function playBall(ball: FlyingBall, world: World): World {
  const side = headingOf(ball);
  const isIn = -BALL_RADIUS < ball.center.x && ball.center.x < WIDTH + BALL_RADIUS;
  if (isIn) return { ...world, ball: rebound(ball, world[side]) };
  return update(world, (draft) => {
    draft[opposite(side)].score += 1;
    draft.ball = waiting(side);
  });
}
