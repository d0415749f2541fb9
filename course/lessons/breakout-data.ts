// The data that the Breakout of lessons 4 to 9 has in common, for their exercises.
import { makeSeed, posn, type HeldKeys, type Posn, type Seed } from "big-bang-ts";
import fc, { type Arbitrary } from "fast-check";

/** The ball waits on the paddle, then flies, and may be lost. */
export type Ball = { readonly kind: "waiting" } | FlyingBall | { readonly kind: "lost" };

/** A ball in flight. */
export interface FlyingBall {
  readonly kind: "flying";
  readonly center: Posn;
  readonly velocity: Posn;
}

/** The world of lessons 8 and 9. */
export interface World {
  readonly ball: Ball;
  readonly paddle: { readonly x: number; readonly keys: HeldKeys };
  readonly bricks: readonly Posn[];
  readonly seed: Seed;
}

/** Every `Posn` that has one of these `x`s and one of these `y`s. */
export function posns(xs: Arbitrary<number>, ys: Arbitrary<number>): Arbitrary<Posn> {
  return fc.tuple(xs, ys).map(([x, y]) => posn(x, y));
}

export const anyX = fc.nat(400);
export const anyY = fc.nat(300);
export const anyVelocity = posns(fc.integer({ min: -4, max: 4 }), fc.constantFrom(4, -4, 2, -2));
export const anyPaddleX = fc.integer({ min: 40, max: 360 });
export const anySeed = fc.nat(1000).map(makeSeed);
export const anyKeys: Arbitrary<HeldKeys> = fc.shuffledSubarray(["left", "right", "a"] as const);

export const anyBricks: Arbitrary<readonly Posn[]> = fc.uniqueArray(
  posns(fc.constantFrom(25, 75, 125, 175), fc.constantFrom(40, 60, 80)),
  { maxLength: 6, selector: (brick) => `${brick.x},${brick.y}` },
);

/** Balls of each kind. Those in flight have one of these `x`s. */
export function ballsAt(xs: Arbitrary<number>): Arbitrary<Ball> {
  const flying = fc
    .tuple(posns(xs, anyY), anyVelocity)
    .map(([center, velocity]): Ball => ({ kind: "flying", center, velocity }));
  // The smallest difference has a waiting ball where it can, which is the shortest to read.
  return fc.oneof(
    { withCrossShrink: true },
    fc.constantFrom<Ball>({ kind: "waiting" }, { kind: "lost" }),
    { arbitrary: flying, weight: 3 },
  );
}

export const anyBall = ballsAt(anyX);

export const anyWorld: Arbitrary<World> = fc
  .tuple(anyBall, anyPaddleX, anyKeys, anyBricks, anySeed)
  .map(([ball, x, keys, bricks, seed]) => ({ ball, paddle: { x, keys }, bricks, seed }));
