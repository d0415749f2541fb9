import type { Box } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import { fly, speedOf } from "./ball.ts";
import { bricksOf, LEVELS } from "./levels.ts";
import { returnBall, serve, slide } from "./paddle.ts";
import {
  BALL_RADIUS,
  HEIGHT,
  SERVE_TICKS,
  type Ball,
  type Brick,
  type FlyingBall,
  type WaitingBall,
  type World,
} from "./world.ts";

const NEW_BALL: Ball = { kind: "waiting", ticksLeft: SERVE_TICKS };

/** Advances the game by one tick. */
export function tick(world: World): World {
  return pipe(world, movePaddle, moveBall, loseFallenBall, leaveClearedLevel);
}

/** Moves the paddle while an arrow key is held. */
export function movePaddle(world: World): World {
  return { ...world, paddle: slide(world.paddle) };
}

/** Brings a waiting ball nearer to its serve, or plays a flying one. */
export function moveBall(world: World): World {
  switch (world.ball.kind) {
    case "waiting":
      return { ...world, ball: countDown(world.ball, world) };
    case "flying":
      return playBall(world.ball, world);
  }
}

/** Takes one tick off a ball's wait, and serves it when none is left. */
function countDown(ball: WaitingBall, { paddle, level }: World): Ball {
  return ball.ticksLeft > 1
    ? { ...ball, ticksLeft: ball.ticksLeft - 1 }
    : serve(paddle, level.serveSpeed);
}

/** Flies the ball, and damages and scores the bricks that it strikes. */
function playBall(ball: FlyingBall, world: World): World {
  const flight = fly(ball, world.bricks);
  const moved = { ...world, ball: returnBall(flight.ball, world.paddle) };
  if (flight.struck.length === 0) return moved;
  const hits = world.bricks.filter((brick) => flight.struck.includes(brick)).length;
  return {
    ...moved,
    bricks: damage(world.bricks, flight.struck),
    score: world.score + hits * pointsPerHit(ball),
  };
}

/** Takes one health from each brick that was struck, and drops those that have none left. */
export function damage(bricks: readonly Brick[], struck: readonly Box[]): readonly Brick[] {
  return bricks
    .map((brick) => (struck.includes(brick) ? { ...brick, health: brick.health - 1 } : brick))
    .filter((brick) => brick.health > 0);
}

/** Prices a hit by this ball: the faster it flies the more it scores, so a long rally pays. */
export function pointsPerHit(ball: FlyingBall): number {
  return Math.round(speedOf(ball));
}

/** Takes a life for a ball that has fallen below the screen, and readies another. */
export function loseFallenBall(world: World): World {
  return hasFallen(world.ball) ? { ...world, lives: world.lives - 1, ball: NEW_BALL } : world;
}

/** Is the whole of this ball below the screen? */
export function hasFallen(ball: Ball): boolean {
  switch (ball.kind) {
    case "waiting":
      return false;
    case "flying":
      return ball.center.y - BALL_RADIUS > HEIGHT;
  }
}

/** Goes on to the next level, if there is one, once no brick is left. */
export function leaveClearedLevel(world: World): World {
  if (world.bricks.length > 0) return world;
  const level = LEVELS[world.level.number]; // numbers start at 1, so this is the one after
  if (level === undefined || level.number > world.settings.levels) return world;
  return { ...world, level, bricks: bricksOf(level, world.settings), ball: NEW_BALL };
}
