// A ball that jumped a whole tick at once could land inside a brick, or clip its corner unnoticed.
// So near an obstacle it creeps a pixel at a time, and stops just short of the first it meets.

import {
  addPosn,
  circleHitsBox,
  distance,
  posn,
  scalePosn,
  sidesHit,
  type Box,
  type Posn,
  type Side,
} from "big-bang-ts";
import * as O from "fp-ts/lib/Option.js";
import { BALL_RADIUS, HEIGHT, WIDTH, type FlyingBall } from "./world.ts";

/** Where one tick takes a ball, and the impact that turned it, if there was one. */
export interface Flight {
  readonly ball: FlyingBall;
  readonly impact: O.Option<Posn>; // where its centre would have been, just overlapping something
}

/** The side walls and the ceiling, as boxes just outside the screen. */
const WALLS: readonly Box[] = [
  { left: -WIDTH, top: -HEIGHT, width: WIDTH, height: 3 * HEIGHT },
  { left: WIDTH, top: -HEIGHT, width: WIDTH, height: 3 * HEIGHT },
  { left: -WIDTH, top: -HEIGHT, width: 3 * WIDTH, height: HEIGHT },
];

const STILL = posn(0, 0);

/** Measures how far a ball goes in one tick. */
export function speedOf(ball: FlyingBall): number {
  return distance(STILL, ball.velocity);
}

/** Flies a ball for one tick among the walls and these bricks. It bounces at most once. */
export function fly(ball: FlyingBall, bricks: readonly Box[]): Flight {
  const speed = speedOf(ball);
  const reach = BALL_RADIUS + speed;
  const obstacles = [...within(reach, ball.center, WALLS), ...within(reach, ball.center, bricks)];
  const steps = obstacles.length === 0 ? 1 : Math.ceil(speed);
  return creep(ball, scalePosn(1 / steps, ball.velocity), steps, obstacles);
}

/** Keeps the boxes that are less than `reach` from a point. */
export function within(reach: number, point: Posn, boxes: readonly Box[]): readonly Box[] {
  return boxes.filter((box) => isWithin(reach, point, box));
}

/** Is this box less than `reach` from a point? */
export function isWithin(reach: number, point: Posn, box: Box): boolean {
  // The ball is mostly far below the bricks, so the quick first test usually settles it.
  return box.top + box.height > point.y - reach && circleHitsBox(point, reach, box);
}

/** Moves a ball by `step`, `count` times, unless it meets an obstacle first and bounces. */
function creep(ball: FlyingBall, step: Posn, count: number, obstacles: readonly Box[]): Flight {
  if (count === 0) return { ball, impact: O.none };
  const next = addPosn(ball.center, step);
  const struck = within(BALL_RADIUS, next, obstacles);
  if (struck.length === 0) return creep({ ...ball, center: next }, step, count - 1, obstacles);
  const velocity = rebound(ball.velocity, sidesMet(next, struck));
  return { ball: { ...ball, velocity }, impact: O.some(next) };
}

/**
 * Lists the sides that a ball at `center` meets on these boxes. Bricks that stand in a row make
 * one flat surface, so a corner counts only when the ball meets nothing flat.
 */
export function sidesMet(center: Posn, boxes: readonly Box[]): readonly Side[] {
  const hits = boxes.map((box) => sidesHit(center, BALL_RADIUS, box));
  const flatHits = hits.filter((sides) => sides.length === 1);
  return (flatHits.length > 0 ? flatHits : hits).flat();
}

/** Flips each direction, once, in which a velocity runs into one of these sides. */
export function rebound({ x, y }: Posn, sides: readonly Side[]): Posn {
  const flipsX = sides.includes(x > 0 ? "left" : "right");
  const flipsY = sides.includes(y > 0 ? "top" : "bottom");
  return posn(flipsX ? -x : x, flipsY ? -y : y);
}
