// What one duck does by itself.

import {
  addPosn,
  angleOf,
  clamp,
  cosDegrees,
  distance,
  isHeld,
  posn,
  sinDegrees,
  subtractPosn,
  wrap,
  type Posn,
} from "big-bang-ts";
import {
  DUCK_RADIUS,
  DUCK_SPEED,
  HEIGHT,
  HURRY,
  NEST,
  NEST_RADIUS,
  SPACING,
  TURN,
  WIDTH,
  type Duck,
  type Duckling,
} from "./world.ts";

/** Turns a duck the way that its keys say. */
export function steer(duck: Duck): Duck {
  const turn = (isHeld(duck.keys, "right") ? TURN : 0) - (isHeld(duck.keys, "left") ? TURN : 0);
  return { ...duck, heading: wrap(duck.heading + turn, 0, 360) };
}

/** Moves a duck and its followers for one tick. It glances off a bank as a ball would. */
export function swim(duck: Duck): Duck {
  const ahead = addPosn(duck.center, stride(duck.heading, DUCK_SPEED));
  const x = clamp(ahead.x, DUCK_RADIUS, WIDTH - DUCK_RADIUS);
  const y = clamp(ahead.y, DUCK_RADIUS, HEIGHT - DUCK_RADIUS);
  const offSides = x === ahead.x ? duck.heading : 180 - duck.heading;
  const heading = wrap(y === ahead.y ? offSides : -offSides, 0, 360);
  return { ...duck, center: posn(x, y), heading, followers: follow(posn(x, y), duck.followers) };
}

/** Moves a line of ducklings for one tick: the first after the leader, and the rest after the first. */
export function follow(leader: Posn, line: readonly Duckling[]): readonly Duckling[] {
  const [first, ...rest] = line;
  if (first === undefined) return [];
  const length = clamp(distance(first, leader) - SPACING, 0, HURRY);
  const moved = addPosn(first, stride(angleOf(subtractPosn(leader, first)), length));
  return [moved, ...follow(moved, rest)];
}

/** Scores a duck's followers, if it is at the nest. */
export function deliver(duck: Duck): Duck {
  if (distance(duck.center, NEST) >= NEST_RADIUS) return duck;
  return { ...duck, followers: [], score: duck.score + duck.followers.length };
}

/** Makes the move of this length in this direction. */
export function stride(angle: number, length: number): Posn {
  return posn(length * cosDegrees(angle), length * sinDegrees(angle));
}
