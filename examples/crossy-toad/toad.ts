import { addPosn, boxesOverlap, posn, type Posn } from "big-bang-ts";
import { pipe } from "fp-ts/lib/function.js";
import { carBox, flyBox, toadBox } from "./sprites.ts";
import {
  HEIGHT,
  HIT_TICKS,
  LANE_HEIGHT,
  POINTS_PER_FLY,
  POINTS_PER_LEVEL,
  SIDE_HOP,
  WIDTH,
  type Car,
  type Direction,
  type Toad,
  type World,
} from "./world.ts";

const HOPS: Record<Direction, Posn> = {
  up: posn(0, -LANE_HEIGHT),
  down: posn(0, LANE_HEIGHT),
  left: posn(-SIDE_HOP, 0),
  right: posn(SIDE_HOP, 0),
};

/** Hops the toad one way, unless that would take it off the screen. Either way, it turns. */
export function hop(toad: Toad, facing: Direction): Toad {
  const hopped = { center: addPosn(toad.center, HOPS[facing]), facing };
  const { left, top, width, height } = toadBox(hopped);
  const fits = left >= 0 && left + width <= WIDTH && top >= 0 && top + height <= HEIGHT;
  return fits ? hopped : { ...toad, facing };
}

/** Does this car's bounding box overlap the toad's? */
export function hits(car: Car, toad: Toad): boolean {
  return boxesOverlap(carBox(car), toadBox(toad));
}

/** Works out what happens to a crossing toad where it now sits. A hop or a tick can bring it about. */
export function meetFate(world: World): World {
  return world.cars.some((car) => hits(car, world.toad))
    ? { ...world, phase: { kind: "hit", ticksLeft: HIT_TICKS }, lives: world.lives - 1 }
    : pipe(world, eatFlies, reachPond);
}

/** Collects and scores the flies that the toad touches. */
function eatFlies(world: World): World {
  const flies = world.flies.filter((fly) => !boxesOverlap(flyBox(fly), toadBox(world.toad)));
  const eaten = world.flies.length - flies.length;
  return eaten === 0 ? world : { ...world, flies, score: world.score + eaten * POINTS_PER_FLY };
}

/** Wins the level if the toad is in the top lane. */
function reachPond(world: World): World {
  if (world.toad.center.y > LANE_HEIGHT) return world;
  return { ...world, phase: { kind: "won" }, score: world.score + world.level * POINTS_PER_LEVEL };
}
