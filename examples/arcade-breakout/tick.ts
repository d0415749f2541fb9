import { isEqual } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import { bounceOffBricks, bricksHit, hits, isInPlay, move } from "./ball.ts";
import { bounceOffPaddle, onScreen, serve, slide } from "./paddle.ts";
import { WIDE_TICKS, type Brick, type World } from "./world.ts";

/** Advances the game by one tick. */
export function tick(world: World): World {
  switch (world.phase) {
    case "playing":
      return pipe(world, moveEverything, hitBricks, judge);
    case "paused":
    case "won":
    case "lost":
      return world;
  }
}

/** Slides the paddle, then moves each ball and lets the paddle return it. */
function moveEverything(world: World): World {
  const paddle = slide(world.paddle);
  return {
    ...world,
    paddle,
    balls: world.balls.map((ball) => bounceOffPaddle(move(ball), paddle)),
  };
}

/** Bounces the balls off the boxes that they hit, then knocks those boxes out. */
function hitBricks(world: World): World {
  const struck = bricksHit(world.balls, world.bricks);
  if (struck.length === 0) return world;
  const balls = world.balls.map((ball) => bounceOffBricks(ball, struck));
  return struck.reduce(knockOut, { ...world, balls });
}

/** Removes one box, scores it and hands out its prize. */
function knockOut(world: World, brick: Brick): World {
  const bricks = world.bricks.filter((other) => !isEqual(other, brick));
  return award({ ...world, bricks, score: world.score + brick.points }, brick);
}

/** Puts the prize in a box to work. */
function award(world: World, brick: Brick): World {
  switch (brick.prize) {
    case "nothing":
      return world;
    case "wide-paddle":
      return { ...world, paddle: onScreen({ ...world.paddle, wideTicks: WIDE_TICKS }) };
    case "extra-ball":
      return { ...world, balls: [...world.balls, serve(world.paddle)] };
    case "fireball":
      return {
        ...world,
        balls: world.balls.map((ball) => (hits(ball, brick) ? { ...ball, burning: true } : ball)),
      };
  }
}

/** Drops the balls that touch the bottom, and ends the game if no box or no ball is left. */
function judge(world: World): World {
  const balls = world.balls.filter(isInPlay);
  if (world.bricks.length === 0) return { ...world, balls, phase: "won" };
  return { ...world, balls, phase: balls.length === 0 ? "lost" : "playing" };
}
