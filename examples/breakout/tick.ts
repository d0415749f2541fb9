import { withRandom, type Posn } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import { fly, isWithin, speedOf } from "./ball.ts";
import { bricksOf, levelAt } from "./levels.ts";
import { bounce, meets, serve, slide } from "./paddle.ts";
import { BALL_RADIUS, HEIGHT, ROUGHNESS, SERVE_TICKS } from "./world.ts";
import type { Ball, Brick, FlyingBall, OpeningBall, WaitingBall, World } from "./world.ts";

const NEW_BALL: Ball = { kind: "waiting", ticksLeft: SERVE_TICKS };

/** Advances the game by one tick. */
export function tick(world: World): World {
  return pipe(world, movePaddle, moveBall, returnBall, loseFallenBall, leaveClearedLevel);
}

/** Moves the paddle while an arrow key is held. */
export function movePaddle(world: World): World {
  return { ...world, paddle: slide(world.paddle) };
}

/** Brings a waiting ball nearer to its serve, or plays a flying one. */
export function moveBall(world: World): World {
  switch (world.ball.kind) {
    case "opening":
    case "waiting":
      return countDown(world.ball, world);
    case "flying":
      return playBall(world.ball, world);
  }
}

/** Takes one tick off a ball's wait, and serves it when none is left. */
function countDown(ball: OpeningBall | WaitingBall, world: World): World {
  if (ball.ticksLeft === 1) return serveBall(world);
  return { ...world, ball: { ...ball, ticksLeft: ball.ticksLeft - 1 } };
}

/** Serves a ball from the paddle, at the speed of this level. */
export function serveBall(world: World): World {
  return { ...world, ball: serve(world.paddle, levelAt(world.level).serveSpeed) };
}

/** Flies the ball, which may or may not hit something. */
function playBall(ball: FlyingBall, world: World): World {
  const flight = fly(ball, world.bricks);
  const flown = { ...world, ball: flight.ball };
  return pipe(
    flight.impact,
    O.match(
      () => flown,
      (impact) => hitBricks(impact, pointsPerHit(ball), flown),
    ),
  );
}

/** Damages each brick that a ball at `impact` overlaps, and scores these points for each. */
export function hitBricks(impact: Posn, points: number, world: World): World {
  const isHit = (brick: Brick): boolean => isWithin(BALL_RADIUS, impact, brick);
  const hits = world.bricks.filter(isHit).length;
  if (hits === 0) return world; // it hit a wall
  const bricks = world.bricks
    .map((brick) => (isHit(brick) ? { ...brick, health: brick.health - 1 } : brick))
    .filter((brick) => brick.health > 0);
  return { ...world, bricks, score: world.score + hits * points };
}

/** Prices a hit by this ball: the faster it flies the more it scores, so a long rally pays. */
export function pointsPerHit(ball: FlyingBall): number {
  return Math.round(speedOf(ball));
}

/** Sends a ball that has met the paddle back up. */
export function returnBall(world: World): World {
  const { ball, paddle } = world;
  if (ball.kind !== "flying" || !meets(ball, paddle)) return world;
  // Off a smooth paddle, a steady player's ball could keep to one path and never hit the last brick.
  const [wobble, seed] = withRandom(world.seed, (random) => random.real(0, ROUGHNESS));
  return { ...world, ball: bounce(ball, paddle, wobble), seed };
}

/** Takes a life for a ball that has fallen below the screen, and readies another. */
export function loseFallenBall(world: World): World {
  return hasFallen(world.ball) ? { ...world, lives: world.lives - 1, ball: NEW_BALL } : world;
}

/** Is the whole of this ball below the screen? */
export function hasFallen(ball: Ball): boolean {
  switch (ball.kind) {
    case "opening":
    case "waiting":
      return false;
    case "flying":
      return ball.center.y - BALL_RADIUS > HEIGHT;
  }
}

/** Goes on to the next level, if there is one, once no brick is left. */
export function leaveClearedLevel(world: World): World {
  if (world.bricks.length > 0 || world.level === world.settings.levels) return world;
  const level = world.level + 1;
  return { ...world, level, bricks: bricksOf(levelAt(level), world.settings), ball: NEW_BALL };
}
