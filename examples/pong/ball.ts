import {
  addPosn,
  boxAround,
  circleHitsBox,
  clamp,
  cosDegrees,
  distance,
  posn,
  sinDegrees,
} from "big-bang-ts";
import type { Posn } from "big-bang-ts";
import {
  BALL_RADIUS,
  HEIGHT,
  opposite,
  PADDLE_HEIGHT,
  PADDLE_WIDTH,
  PADDLE_X,
  SERVE_TICKS,
  SPEED_UP,
  STEEPEST,
  TOP_SPEED,
  type FlyingBall,
  type Paddle,
  type Side,
  type WaitingBall,
} from "./world.ts";

/** Makes a ball that has just begun to wait for its serve. */
export function waiting(towards: Side): WaitingBall {
  return { kind: "waiting", towards, ticksLeft: SERVE_TICKS };
}

/** Makes a ball that flies from `center` towards a side. */
export function launch(center: Posn, towards: Side, angle: number, speed: number): FlyingBall {
  const across = speed * cosDegrees(angle);
  const velocity = posn(towards === "left" ? -across : across, speed * sinDegrees(angle));
  return { kind: "flying", center, velocity };
}

/** Moves a ball for one tick. The top and the bottom of the court turn it back. */
export function fly(ball: FlyingBall): FlyingBall {
  const { x, y } = addPosn(ball.center, ball.velocity);
  const inside = clamp(y, BALL_RADIUS, HEIGHT - BALL_RADIUS);
  const velocity = inside === y ? ball.velocity : posn(ball.velocity.x, -ball.velocity.y);
  return { ...ball, center: posn(x, inside), velocity };
}

/** Names the side that a ball is flying towards. */
export function headingOf(ball: FlyingBall): Side {
  return ball.velocity.x < 0 ? "left" : "right";
}

/** Sends a ball back a little faster, if it touches the paddle ahead of it. The tips send it steeply. */
export function rebound(ball: FlyingBall, paddle: Paddle): FlyingBall {
  const side = headingOf(ball);
  const box = boxAround(posn(PADDLE_X[side], paddle.y), PADDLE_WIDTH, PADDLE_HEIGHT);
  if (!circleHitsBox(ball.center, BALL_RADIUS, box)) return ball;
  const offCenter = clamp((ball.center.y - paddle.y) / (PADDLE_HEIGHT / 2), -1, 1);
  const speed = Math.min(distance(posn(0, 0), ball.velocity) + SPEED_UP, TOP_SPEED);
  return launch(ball.center, opposite(side), offCenter * STEEPEST, speed);
}
