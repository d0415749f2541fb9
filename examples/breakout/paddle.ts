import {
  circleHitsBox,
  clamp,
  cosDegrees,
  isHeld,
  posn,
  sinDegrees,
  type Box,
  type Posn,
} from "big-bang-ts";
import { speedOf } from "./ball.ts";
import {
  BALL_RADIUS,
  FLATTEST,
  PADDLE_HEIGHT,
  PADDLE_SPEED,
  PADDLE_TOP,
  PADDLE_WIDTH,
  ROUGHNESS,
  SERVE_ANGLE,
  SPEED_UP,
  STEEPEST,
  TOP_SPEED,
  WIDTH,
  type FlyingBall,
  type Paddle,
} from "./world.ts";

const REACH = PADDLE_WIDTH / 2;
const RESTING_Y = PADDLE_TOP - BALL_RADIUS;

/** Slides the paddle for one tick the way its keys push it, as far as the edge of the screen. */
export function slide(paddle: Paddle): Paddle {
  const push = (isHeld(paddle.keys, "right") ? 1 : 0) - (isHeld(paddle.keys, "left") ? 1 : 0);
  const x = clamp(paddle.x + push * PADDLE_SPEED, REACH, WIDTH - REACH);
  return x === paddle.x ? paddle : { ...paddle, x };
}

/** Finds the box that the paddle fills. */
export function paddleBox(paddle: Paddle): Box {
  return { left: paddle.x - REACH, top: PADDLE_TOP, width: PADDLE_WIDTH, height: PADDLE_HEIGHT };
}

/** Finds the centre of a ball that rides on the paddle. */
export function servingSpot(paddle: Paddle): Posn {
  return posn(paddle.x, RESTING_Y);
}

/** Sends a ball up from the paddle, towards the side that has more room. */
export function serve(paddle: Paddle, speed: number): FlyingBall {
  const angle = paddle.x <= WIDTH / 2 ? SERVE_ANGLE : -SERVE_ANGLE;
  return launch(servingSpot(paddle), angle, speed);
}

/** Has this ball come down onto the paddle? */
export function meets(ball: FlyingBall, paddle: Paddle): boolean {
  return ball.velocity.y > 0 && circleHitsBox(ball.center, BALL_RADIUS, paddleBox(paddle));
}

/** Sends a ball back up from the paddle's top, a little faster, and `wobble` degrees flatter. */
export function bounce(ball: FlyingBall, paddle: Paddle, wobble: number): FlyingBall {
  const { x } = ball.center;
  const speed = Math.min(speedOf(ball) + SPEED_UP, TOP_SPEED);
  return launch(posn(x, RESTING_Y), returnAngle(x, paddle, wobble), speed);
}

/** Aims a ball that lands at `x`: the farther from the paddle's middle, the flatter it leaves. */
export function returnAngle(x: number, paddle: Paddle, wobble: number): number {
  const offCenter = Math.min(Math.abs(x - paddle.x) / REACH, 1);
  const angle = STEEPEST + offCenter * (FLATTEST - STEEPEST - ROUGHNESS) + wobble;
  return x < paddle.x ? -angle : angle;
}

/** Makes a ball that flies up from `center`, leaning `angle` degrees to the right. */
function launch(center: Posn, angle: number, speed: number): FlyingBall {
  const velocity = posn(speed * sinDegrees(angle), -speed * cosDegrees(angle));
  return { kind: "flying", center, velocity };
}
