// Things that bounce about a square field, for the circles and the sprites.
import { makeSeed, withRandom } from "big-bang-ts";

export const SIDE = 800;

export interface Mover {
  x: number;
  y: number;
  dx: number;
  dy: number;
  /** From 0 up to 360. It picks a circle's colour, and is a sprite's angle. */
  turn: number;
}

/** The same movers every time. */
export function scatter(count: number): Mover[] {
  return withRandom(makeSeed(count), (random) =>
    Array.from({ length: count }, () => ({
      x: random.real(0, SIDE),
      y: random.real(0, SIDE),
      dx: random.real(-3, 3),
      dy: random.real(-3, 3),
      turn: random.int(0, 359),
    })),
  )[0];
}

/** A tick as a world program takes it. */
export function moved(movers: readonly Mover[], spin: number): readonly Mover[] {
  return movers.map((mover) => ({
    ...mover,
    x: mover.x + mover.dx,
    y: mover.y + mover.dy,
    dx: bounced(mover.x, mover.dx),
    dy: bounced(mover.y, mover.dy),
    turn: (mover.turn + spin) % 360,
  }));
}

/** The same tick as imperative code takes it. */
export function moveInPlace(movers: readonly Mover[], spin: number): void {
  for (const mover of movers) {
    const { x, y, dx, dy } = mover;
    mover.x = x + dx;
    mover.y = y + dy;
    mover.dx = bounced(x, dx);
    mover.dy = bounced(y, dy);
    mover.turn = (mover.turn + spin) % 360;
  }
}

function bounced(place: number, speed: number): number {
  return place + speed < 0 || place + speed > SIDE ? -speed : speed;
}
