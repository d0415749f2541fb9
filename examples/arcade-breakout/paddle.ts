import { circleHitsBox, clamp, cosDegrees, isEqual, isHeld, posn, sinDegrees } from "big-bang-ts";
import type { Box, Posn } from "big-bang-ts";
import {
  BALL_RADIUS,
  BALL_SPEED,
  PADDLE_HEIGHT,
  PADDLE_SPEED,
  PADDLE_TOP,
  PADDLE_WIDTH,
  SIZE,
  SLANT,
  WIDE_PADDLE_WIDTH,
  type Ball,
  type Paddle,
} from "./world.ts";

export const UP = posn(0, -BALL_SPEED);
export const UP_RIGHT = posn(BALL_SPEED * sinDegrees(SLANT), -BALL_SPEED * cosDegrees(SLANT));
export const UP_LEFT = posn(-UP_RIGHT.x, UP_RIGHT.y);

/**
 * How far a ball skids from an end of the paddle towards its middle, as a share of the way. With
 * three directions and no skid, a ball can be caught on a few paths that all miss the last box.
 */
const SKID = 0.1;

/** Finds the box that the paddle fills. */
export function paddleBox(paddle: Paddle): Box {
  const width = paddle.wideTicks > 0 ? WIDE_PADDLE_WIDTH : PADDLE_WIDTH;
  return { left: paddle.x - width / 2, top: PADDLE_TOP, width, height: PADDLE_HEIGHT };
}

/** Slides the paddle for one tick, and uses up a tick of its extra width. */
export function slide({ x, keys, wideTicks }: Paddle): Paddle {
  const direction = Number(isHeld(keys, "d")) - Number(isHeld(keys, "a"));
  return onScreen({ x: x + direction * PADDLE_SPEED, keys, wideTicks: Math.max(wideTicks - 1, 0) });
}

/** Pushes a paddle that sticks out past a wall back in. */
export function onScreen(paddle: Paddle): Paddle {
  const reach = paddleBox(paddle).width / 2;
  return { ...paddle, x: clamp(paddle.x, reach, SIZE - reach) };
}

/** Makes a ball that leaves the paddle for the boxes. */
export function serve(paddle: Paddle): Ball {
  const velocity = paddle.x > SIZE / 2 ? UP_LEFT : UP_RIGHT;
  return { center: posn(paddle.x, PADDLE_TOP - BALL_RADIUS), velocity, burning: false };
}

/** Sends a falling ball that has met the paddle back up, and puts out its fire. */
export function bounceOffPaddle(ball: Ball, paddle: Paddle): Ball {
  const box = paddleBox(paddle);
  if (ball.velocity.y < 0 || !circleHitsBox(ball.center, BALL_RADIUS, box)) return ball;
  const { x, y } = ball.center;
  const velocity = aim((x - box.left) / box.width);
  const skid = isEqual(velocity, UP) ? 0 : (paddle.x - x) * SKID;
  return { center: posn(x + skid, y), velocity, burning: false };
}

/** Picks the velocity of a ball that lands this fraction of the way along the paddle. */
function aim(along: number): Posn {
  if (along < 1 / 3) return UP_LEFT;
  return along > 2 / 3 ? UP_RIGHT : UP;
}
