import { addPosn, circleHitsBox, clamp, posn, sidesHit, type Box } from "big-bang-ts";
import { BALL_RADIUS, CEILING, SIZE, type Ball, type Brick } from "./world.ts";

const LEFTMOST = BALL_RADIUS;
const RIGHTMOST = SIZE - BALL_RADIUS;
const HIGHEST = CEILING + BALL_RADIUS;

/** Moves a ball for one tick, bouncing it off the walls and the ceiling. */
export function move(ball: Ball): Ball {
  const { x, y } = addPosn(ball.center, ball.velocity);
  return {
    ...ball,
    center: posn(mirror(x, LEFTMOST, RIGHTMOST), mirror(y, HIGHEST, Infinity)),
    velocity: posn(
      turn(ball.velocity.x, x < LEFTMOST, x > RIGHTMOST),
      turn(ball.velocity.y, y < HIGHEST, false),
    ),
  };
}

/** Does this ball, as a circle, overlap this box? */
export function hits(ball: Ball, box: Box): boolean {
  return circleHitsBox(ball.center, BALL_RADIUS, box);
}

/** Lists, once each, the boxes that any of these balls hits. */
export function bricksHit(balls: readonly Ball[], bricks: readonly Brick[]): readonly Brick[] {
  const highest = Math.min(...balls.map((ball) => ball.center.y - BALL_RADIUS));
  return bricks.filter(
    (brick) => brick.top + brick.height > highest && balls.some((ball) => hits(ball, brick)),
  );
}

/** Turns a ball away from whichever of these boxes it hits, unless it is burning. */
export function bounceOffBricks(ball: Ball, bricks: readonly Box[]): Ball {
  if (ball.burning) return ball;
  const sides = bricks.flatMap((brick) => sidesHit(ball.center, BALL_RADIUS, brick));
  const velocity = posn(
    turn(ball.velocity.x, sides.includes("right"), sides.includes("left")),
    turn(ball.velocity.y, sides.includes("bottom"), sides.includes("top")),
  );
  return { ...ball, velocity };
}

/** Is this ball still clear of the bottom of the screen? */
export function isInPlay(ball: Ball): boolean {
  return ball.center.y + BALL_RADIUS < SIZE;
}

/** Reverses a speed along one axis if the way that it is going, back or forward, is blocked. */
function turn(speed: number, backBlocked: boolean, forwardBlocked: boolean): number {
  return (speed < 0 && backBlocked) || (speed > 0 && forwardBlocked) ? -speed : speed;
}

/** Folds a coordinate that has gone past a limit back by as much. */
function mirror(value: number, low: number, high: number): number {
  return 2 * clamp(value, low, high) - value;
}
